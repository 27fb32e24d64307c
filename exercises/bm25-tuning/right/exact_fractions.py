"""Keeps everything but the logarithm as exact fractions, and builds one row at a time."""

import re
import sys
from collections import Counter
from fractions import Fraction
from math import fsum, log

WORD = re.compile("[0-9a-z]+")

k1, b = map(Fraction, input().split())
asked = list(Counter(WORD.findall(input().lower())))
bags = {
    name: Counter(WORD.findall(" ".join(pieces).lower()))
    for name, *pieces in map(str.split, sys.stdin)
}
holders = Counter(word for bag in bags.values() for word in bag)
all_words = sum(bag.total() for bag in bags.values())


def contribution(word: str, bag: Counter[str]) -> float:
    if word not in bag:
        return 0.0
    stretch = 1 + b * (Fraction(bag.total() * len(bags), all_words) - 1)
    weight = (k1 + 1) / (1 + k1 * stretch / bag[word])
    return float(weight) * log((len(bags) + 1) / (holders[word] + 0.5))


rows = []
for name, bag in bags.items():
    values = [contribution(word, bag) for word in asked]
    if any(values):
        cells = zip([*asked, "total"], [*values, fsum(values)], strict=True)
        rows.append((fsum(values), name + "".join(f" {key} {value:.3f}" for key, value in cells)))
for _, row in sorted(rows, reverse=True):
    print(row)
