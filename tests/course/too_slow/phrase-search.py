"""Tries the ways to pick positions one by one."""

import re
import sys


def matches_from(position: int, words: list[str], phrase: list[str], gap: int) -> bool:
    if position >= len(words) or words[position] != phrase[0]:
        return False
    return len(phrase) == 1 or any(
        matches_from(position + step, words, phrase[1:], gap) for step in range(1, gap + 2)
    )


lines = sys.stdin.read().splitlines()
separator = lines.index("---")
documents = sorted(line.partition(" ") for line in lines[:separator])

for query in lines[separator + 1 :]:
    gap, *phrase = re.findall("[a-z0-9]+", query.lower())
    hits = []
    for doc_id, _, text in documents:
        words = re.findall("[a-z0-9]+", text.lower())
        starts = [str(i) for i in range(len(words)) if matches_from(i, words, phrase, int(gap))]
        if starts:
            hits.append(doc_id + "@" + ",".join(starts))
    print(f"{query}:", " ".join(hits) or "none")
