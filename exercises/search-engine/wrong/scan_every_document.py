"""The program runs out of time on the large collection. Perhaps each query does work for every
document, such as scoring it or adding up the lengths. Visit only those that hold a query word."""

import math
import re
import sys
from collections import Counter

lines = sys.stdin.read().splitlines()
separator = lines.index("---")
queries = lines[separator + 1 :]

counts = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    counts[doc_id] = Counter(re.findall("[a-z0-9]+", text.lower()))
holders = Counter(word for words in counts.values() for word in words)
average = sum(words.total() for words in counts.values()) / len(counts)


def score(terms: set[str], words: Counter[str]) -> float:
    damping = 0.3 + 0.9 * words.total() / average
    return sum(
        math.log((len(counts) + 1) / (holders[term] + 0.5)) * tf * 2.2 / (tf + damping)
        for term, tf in words.items()
        if term in terms
    )


def search(terms: set[str]) -> list[str]:
    matches = [doc_id for doc_id, words in counts.items() if score(terms, words) > 0]
    return sorted(matches, key=lambda d: (-round(score(terms, counts[d]), 3), d))[:10]


mrr = ndcg = 0.0
for number, line in enumerate(queries, start=1):
    judged, _, query = line.partition("|")
    relevant = judged.split()
    top = search(set(re.findall("[a-z0-9]+", query.lower())))
    print(f"{number}:", " ".join(top) or "none")
    hits = [rank for rank, doc_id in enumerate(top, start=1) if doc_id in relevant]
    ideal = sum(1 / math.log2(i + 2) for i in range(min(len(relevant), 10)))
    mrr += 1 / hits[0] if hits else 0
    ndcg += sum(1 / math.log2(rank + 1) for rank in hits) / ideal

print(f"MRR {mrr / len(queries):.4f}")
print(f"nDCG@10 {ndcg / len(queries):.4f}")
