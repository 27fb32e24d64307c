"""Multiplies each part by the word's count in the query."""

import re
import sys
from collections import Counter
from math import log


def vector(text):
    return Counter(filter(None, re.split("[^a-z0-9]", text.lower())))


asked = vector(input())
vectors = {name: vector(" ".join(rest)) for name, *rest in map(str.split, sys.stdin)}
holders = Counter(token for counts in vectors.values() for token in counts)
mean = sum(counts.total() for counts in vectors.values()) / len(vectors)
products = {
    name: sum(
        asked[token]
        * log((len(vectors) + 1) / (holders[token] + 0.5))
        * (2.2 * count / (count + 0.3 + 0.9 * counts.total() / mean))
        for token, count in counts.items()
    )
    for name, counts in vectors.items()
}
for name in sorted(filter(products.get, products), key=products.get, reverse=True):
    print(name, f"{products[name]:.3f}")
