import math
import re
import sys

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


boost = float(input())
query = tokenize(input())

titles: dict[str, list[str]] = {}
bodies: dict[str, list[str]] = {}
for line in sys.stdin.read().splitlines():
    doc_id, _, text = line.partition(" ")
    title, _, body = text.partition("|")
    titles[doc_id] = tokenize(title)
    bodies[doc_id] = tokenize(body)

merged = {}
size = {}
for d in titles:
    merged[d] = titles[d] * int(boost) + bodies[d]
    size[d] = len(merged[d])
avg = sum(size.values()) / len(size)

scores = {}
for q in set(query):
    has = [d for d in merged if q in merged[d]]
    idf = math.log(1 + (len(merged) - len(has) + 0.5) / (len(has) + 0.5))
    for d in has:
        tf = merged[d].count(q)
        norm = 1 - B + B * size[d] / avg
        scores[d] = scores.get(d, 0) + idf * tf * (K1 + 1) / (tf + K1 * norm)

for d in sorted(scores, key=scores.get, reverse=True):
    print(f"{d} {scores[d]:.3f}")
