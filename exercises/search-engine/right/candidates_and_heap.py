"""Collects candidates from sets of ids, scores each from its Counter, and keeps ten in a heap."""

import heapq
import math
import re
import statistics
import sys
from collections import Counter


def words(text: str) -> list[str]:
    return re.sub("[^a-z0-9]", " ", text.lower()).split()


bags: dict[str, Counter[str]] = {}
where: dict[str, set[str]] = {}
while (row := input()) != "---":
    name, *fields = row.split()
    bags[name] = Counter(words(" ".join(fields)))
    for word in bags[name]:
        where.setdefault(word, set()).add(name)
mean_length = statistics.fmean(bag.total() for bag in bags.values())
rarity = {word: math.log((len(bags) + 1) / (len(names) + 0.5)) for word, names in where.items()}


def thousandths(terms: set[str], bag: Counter[str]) -> int:
    norm = 0.3 + 0.9 * bag.total() / mean_length
    return round(
        2200 * math.fsum(rarity[term] / (1 + norm / bag[term]) for term in terms & set(bag))
    )


DISCOUNTS = [math.log(2) / math.log(place + 2) for place in range(10)]
reciprocals, ndcgs = [], []
for count, row in enumerate(sys.stdin, 1):
    front, back = row.split("|", 1)
    wanted, terms = set(front.split()), set(words(back))
    candidates = {name for term in terms for name in where.get(term, ())}
    best = heapq.nsmallest(10, ((-thousandths(terms, bags[name]), name) for name in candidates))
    print(f"{count}:", *([name for _, name in best] or ["none"]))
    flags = [name in wanted for _, name in best]
    reciprocals.append(1 / (flags.index(True) + 1) if any(flags) else 0)
    found = sum(DISCOUNTS[place] for place, flag in enumerate(flags) if flag)
    ndcgs.append(found / sum(DISCOUNTS[: len(wanted)]))

print("MRR", format(statistics.fmean(reciprocals), ".4f"))
print("nDCG@10", format(statistics.fmean(ndcgs), ".4f"))
