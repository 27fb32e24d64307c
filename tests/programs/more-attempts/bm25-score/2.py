import re
import sys
from collections import Counter
from math import log


class Doc:
    def __init__(self, line):
        self.name, _, text = line.partition(" ")
        self.counts = Counter(re.findall("[a-z0-9]+", text.lower()))
        self.length = len(self.counts)
        self.score = 0


rows = sys.stdin.read().splitlines()
docs = [Doc(r) for r in rows[1:]]
avg = sum(d.length for d in docs) / len(docs)

for term in set(re.findall("[a-z0-9]+", rows[0].lower())):
    hits = [d for d in docs if term in d.counts]
    idf = log(1 + (len(docs) - len(hits) + 0.5) / (len(hits) + 0.5))
    for d in hits:
        f = d.counts[term]
        d.score += idf * f * 2.2 / (f + 1.2 * (0.25 + 0.75 * d.length / avg))

for d in sorted(docs, key=lambda d: -d.score):
    if d.score > 0:
        print(d.name, "%.3f" % d.score)
