import math
import re
import sys

K1 = 1.2
B = 0.75
GROUPS = ["exact-token", "shared-keyword", "paraphrase"]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

documents: dict[str, list[str]] = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)
N = len(documents)
average = sum(map(len, documents.values())) / N


def score_all(query, b):
    scores = {}
    for w in set(tokenize(query)):
        ids = [d for d in documents if w in documents[d]]
        idf = math.log(1 + (N - len(ids) + 0.5) / (len(ids) + 0.5))
        for d in ids:
            tf = documents[d].count(w)
            norm = 1 - b + b * len(documents[d]) / average
            scores[d] = scores.get(d, 0) + idf * tf * (K1 + 1) / (tf + K1 * norm)
    return {d: round(s, 3) for d, s in scores.items()}


def rank_of(scores, right):
    if right not in scores:
        return "none"
    return 1 + sum(s > scores[right] for s in scores.values())


wins = dict.fromkeys(GROUPS, 0)
asked = dict.fromkeys(GROUPS, 0)
zero = 0
rescued = []
for number, line in enumerate(lines[separator + 1 :], start=1):
    group, _, rest = line.partition(" ")
    right_id, _, query = rest.partition(" ")
    scores = score_all(query, B)
    rank = rank_of(scores, right_id)
    print(f"{number}: rank {rank} top {max(scores.values(), default=0):.3f}")
    asked[group] += 1
    if not scores:
        zero += 1
    if rank == 1:
        wins[group] += 1
    elif group == "paraphrase":
        if any(rank_of(score_all(query, i / 10), right_id) == 1 for i in range(11)):
            rescued.append(number)

for g in GROUPS:
    print(f"{g}: {wins[g]}/{asked[g]}")
print("all zero:", zero)
print("rescued:", *(rescued or ["none"]))
