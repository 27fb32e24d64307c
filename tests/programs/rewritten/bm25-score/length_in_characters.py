"""Keeps each document as one cleaned string, and takes len() of that."""

import math
import re
import sys


def clean(text):
    return re.sub("[^a-z0-9]+", " ", text.lower()).strip()


need = set(clean(input()).split())
pages = [(row.split()[0], clean(row.partition(" ")[2])) for row in sys.stdin]
mean = sum(len(page) for _, page in pages) / len(pages)


def rate(page):
    for token in need:
        if count := len(re.findall(rf"\b{token}\b", page)):
            holders = sum(f" {token} " in f" {other} " for _, other in pages)
            rarity = math.log((len(pages) + 1) / (holders + 0.5))
            yield rarity * 2.2 * count / (count + 0.3 + 0.9 * len(page) / mean)


for negated, name in sorted((-sum(rate(page)), name) for name, page in pages):
    if negated < 0:
        sys.stdout.write(f"{name} {-negated:.3f}\n")
