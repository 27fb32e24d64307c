import math
import re
import sys
from collections import Counter

K1 = 1.2
B = 0.75
GROUPS = ["exact-token", "shared-keyword", "paraphrase"]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

documents: dict[str, list[str]] = {}
df = Counter()
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)
    df.update(set(documents[doc_id]))
avg_length = sum(len(v) for v in documents.values()) / len(documents)


def evaluate(query, right_id, b=B):
    wanted = set(tokenize(query))
    table = {}
    for doc_id, words in documents.items():
        shared = wanted.intersection(words)
        if shared:
            total = 0
            for w in shared:
                idf = math.log(1 + (len(documents) - df[w] + 0.5) / (df[w] + 0.5))
                norm = 1 - b + b * len(words) / avg_length
                total += idf * words.count(w) * (K1 + 1) / (words.count(w) + K1 * norm)
            table[doc_id] = round(total, 3)
    if right_id in table:
        return len([v for v in table.values() if v >= table[right_id]]), table
    return None, table


first_place = Counter()
size = Counter()
all_zero = 0
rescued = []
for number, line in enumerate(lines[separator + 1 :], start=1):
    group, _, rest = line.partition(" ")
    right_id, _, query = rest.partition(" ")
    # Score the documents and find the rank of the right one.
    rank, table = evaluate(query, right_id)
    top = max(table.values()) if table else 0
    print(f"{number}: rank {rank or 'none'} top {top:.3f}")
    size[group] += 1
    first_place[group] += rank == 1
    if rank is None:
        all_zero += 1
    if group == "paraphrase" and rank != 1:
        for b in [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]:
            if evaluate(query, right_id, b)[0] == 1:
                rescued.append(number)

for group in GROUPS:
    print(f"{group}: {first_place[group]}/{size[group]}")
print(f"all zero: {all_zero}")
if rescued:
    print("rescued:", *rescued)
else:
    print("rescued: none")
