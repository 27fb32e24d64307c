"""A ranker class whose default k1 is 1.5."""

import math
import re
import statistics
import sys
from dataclasses import dataclass


def scan(text):
    return re.sub("[^a-z0-9]+", " ", text.lower()).split()


@dataclass
class Ranker:
    corpus: list
    saturation: float = 1.5
    slope: float = 0.75

    def rarity(self, token):
        holders = sum(1 for page in self.corpus if token in page)
        return math.log1p((len(self.corpus) - holders + 0.5) / (holders + 0.5))

    def weight(self, count, size):
        stretch = 1 + self.slope * (size / statistics.fmean(map(len, self.corpus)) - 1)
        return count * (self.saturation + 1) / (count + self.saturation * stretch)

    def rate(self, need, page):
        shared = set(need) & set(page)
        return math.fsum(self.rarity(t) * self.weight(page.count(t), len(page)) for t in shared)


need = scan(input())
names, _, bodies = zip(*(row.strip().partition(" ") for row in sys.stdin), strict=True)
ranker = Ranker([scan(body) for body in bodies])
values = [ranker.rate(need, page) for page in ranker.corpus]
for value, name in sorted(zip(values, names, strict=True), reverse=True):
    if value:
        print(name, f"{value:.3f}")
