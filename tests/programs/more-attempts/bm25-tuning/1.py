import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


settings, query, *lines = sys.stdin.read().splitlines()
k1, b = map(float, settings.split())
documents: dict[str, list[str]] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

terms = list(dict.fromkeys(tokenize(query)))
N = len(documents)
avg = sum(len(d) for d in documents.values()) / N
idf = {}
for t in terms:
    n = sum(t in d for d in documents.values())
    idf[t] = math.log(1 + (N - n + 0.5) / (n + 0.5))

rows = []
for doc_id, d in documents.items():
    if not d:
        continue
    norm = 1 - b + b * len(d) / avg
    parts = []
    for t in terms:
        tf = d.count(t)
        parts.append(idf[t] * tf * (k1 + 1) / (tf + k1 * norm))
    rows.append((sum(parts), doc_id, parts))

for total, doc_id, parts in sorted(rows, reverse=True):
    if total > 0:
        middle = " ".join(f"{t} {p:.3f}" for t, p in zip(terms, parts))
        print(f"{doc_id} {middle} total {total:.3f}")
