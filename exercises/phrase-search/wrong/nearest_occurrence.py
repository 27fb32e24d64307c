"""A match is missed when it needs a later occurrence of a word than the nearest one: with gap 1,
"a b c" should match "a b b x c". Perhaps only the nearest is tried."""

import re
import sys


def starts_here(words: list[str], position: int, phrase: list[str], gap: int) -> bool:
    if words[position] != phrase[0]:
        return False
    for word in phrase[1:]:
        window = words[position + 1 : position + gap + 2]
        if word not in window:
            return False
        position += window.index(word) + 1
    return True


lines = sys.stdin.read().splitlines()
separator = lines.index("---")
documents = sorted(line.partition(" ") for line in lines[:separator])

for query in lines[separator + 1 :]:
    gap, *phrase = re.findall("[a-z0-9]+", query.lower())
    hits = []
    for doc_id, _, text in documents:
        words = re.findall("[a-z0-9]+", text.lower())
        starts = [str(i) for i in range(len(words)) if starts_here(words, i, phrase, int(gap))]
        if starts:
            hits.append(doc_id + "@" + ",".join(starts))
    print(f"{query}:", " ".join(hits) or "none")
