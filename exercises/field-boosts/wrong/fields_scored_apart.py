"""The scores are as if the title and the body were scored apart, with the boost multiplying the
title's score. Merge their frequencies and lengths first, then apply BM25 once."""

import math
import re
import sys

boost = float(input())
query = set(re.findall("[a-z0-9]+", input().lower()))
rows = [line.split(" ", 1) for line in sys.stdin]

scores: dict[str, float] = {}
for field, weight in enumerate([boost, 1]):
    texts = {
        name: re.findall("[a-z0-9]+", text.lower().split("|", 1)[field]) for name, text in rows
    }
    average = sum(map(len, texts.values())) / len(rows)
    for term in query:
        holders = [name for name, words in texts.items() if term in words]
        idf = math.log((len(rows) + 1) / (len(holders) + 0.5))
        for name in holders:
            tf = texts[name].count(term)
            damping = 0.3 + 0.9 * len(texts[name]) / average
            scores[name] = scores.get(name, 0) + weight * idf * tf * 2.2 / (tf + damping)

for name in sorted(scores, key=lambda name: -scores[name]):
    print(f"{name} {scores[name]:.3f}")
