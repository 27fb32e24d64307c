"""Uses no index: from each start, carries forward the set of positions that a match can reach."""

import re
import sys


def matches_from(start, words, phrase, gap):
    reached = {start} if words[start] == phrase[0] else set()
    for word in phrase[1:]:
        within_gap = {at + step for at in reached for step in range(1, gap + 2)}
        reached = {at for at in within_gap if at < len(words) and words[at] == word}
    return bool(reached)


documents = {}
while (row := input()) != "---":
    name, *fields = row.split()
    documents[name] = re.findall("[a-z0-9]+", " ".join(fields).lower())

for row in sys.stdin:
    gap, *phrase = re.findall("[a-z0-9]+", row.lower())
    answer = ""
    for name, words in sorted(documents.items()):
        starts = [str(at) for at in range(len(words)) if matches_from(at, words, phrase, int(gap))]
        if starts:
            answer += f" {name}@{','.join(starts)}"
    print(row.rstrip("\n") + ":" + (answer or " none"))
