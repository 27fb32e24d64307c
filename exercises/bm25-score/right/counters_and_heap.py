"""Scores one document at a time with rearranged formulas, and breaks ties by id."""

import heapq
import re
import sys
from collections import Counter
from math import fsum, log


def count_words(text: str) -> Counter[str]:
    return Counter(filter(None, re.split("[^a-z0-9]", text.lower())))


wanted = count_words(input()).keys()
bags = {name: count_words(" ".join(rest)) for name, *rest in map(str.split, sys.stdin)}
holders = Counter(word for bag in bags.values() for word in bag)
all_words = sum(bag.total() for bag in bags.values())

heap: list[tuple[float, str]] = []
for name, bag in bags.items():
    if shared := wanted & bag.keys():
        damping = 0.3 + 0.9 * bag.total() * len(bags) / all_words
        parts = (log((len(bags) + 1) / (holders[w] + 0.5)) / (1 + damping / bag[w]) for w in shared)
        heapq.heappush(heap, (-2.2 * fsum(parts), name))
while heap:
    negated, name = heapq.heappop(heap)
    print(name, format(-negated, ".3f"))
