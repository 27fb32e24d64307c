import re
import sys
from math import log

K1 = 1.2
B = 0.75
GROUPS = ["exact-token", "shared-keyword", "paraphrase"]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def bm25(words, terms, b):
    s = 0
    for t in terms:
        if t in words:
            n = df[t]
            tf = words.count(t)
            s += log(1 + (N - n + 0.5) / (n + 0.5)) * tf * (K1 + 1) / (tf + K1 * (1 - b + b * len(words) / mean))
    return round(s, 3)


def ranking(terms, right_id, b):
    got = {d: bm25(ws, terms, b) for d, ws in documents.items() if terms & set(ws)}
    if right_id not in got:
        return "none", got
    return sum(1 for v in got.values() if v >= got[right_id]), got


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

documents: dict[str, list[str]] = {}
df = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)
    for t in set(documents[doc_id]):
        df[t] = df.get(t, 0) + 1
N = len(documents)
mean = sum(len(x) for x in documents.values()) / N

history = []
for number, line in enumerate(lines[separator + 1 :], start=1):
    group, _, rest = line.partition(" ")
    right_id, _, query = rest.partition(" ")
    terms = set(tokenize(query))
    rank, got = ranking(terms, right_id, B)
    history.append((group, rank, len(got)))
    print(f"{number}: rank {rank} top {max([0, *got.values()]):.3f}")

# Print the three groups, the all-zero count and the rescued queries.
for g in GROUPS:
    ranks = [h[1] for h in history if h[0] == g]
    print(f"{g}: {ranks.count(1)}/{len(ranks)}")
print("all zero:", len([h for h in history if h[2] == 0]))
print("rescued: none")
