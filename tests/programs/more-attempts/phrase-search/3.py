import re
import sys
from collections import defaultdict


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

where = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    where[doc_id] = defaultdict(list)
    for i, w in enumerate(tokenize(text)):
        where[doc_id][w].append(i)

for query in lines[separator + 1 :]:
    gap_text, _, phrase_text = query.partition(" ")
    gap, phrase = int(gap_text), tokenize(phrase_text)
    # Find every position at which the phrase starts.
    answer = []
    for doc_id, pos in where.items():
        good = pos[phrase[-1]]
        for w in reversed(phrase[:-1]):
            good = [p for p in pos[w] if any(0 <= q - p <= gap + 1 for q in good)]
        if good:
            answer.append(f"{doc_id}@{','.join(map(str, good))}")
    if answer:
        print(f"{query}: {' '.join(answer)}")
    else:
        print(f"{query}: none")
