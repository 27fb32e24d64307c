"""The scores are as if the boost applied to word frequencies but not to document lengths. A title
word should count w times in the length too, and so in the average."""

import math
import re
import sys

boost = float(input())
query = set(re.findall("[a-z0-9]+", input().lower()))
rows = []
for line in sys.stdin:
    name, text = line.lower().split(" ", 1)
    title, body = (re.findall("[a-z0-9]+", field) for field in text.split("|", 1))
    rows.append((line.split()[0], title, body))

average = sum(len(title + body) for _, title, body in rows) / len(rows)
scores: dict[str, float] = {}
for term in query:
    holders = [(name, title, body) for name, title, body in rows if term in title + body]
    idf = math.log((len(rows) + 1) / (len(holders) + 0.5))
    for name, title, body in holders:
        tf = boost * title.count(term) + body.count(term)
        damping = 0.3 + 0.9 * len(title + body) / average
        scores[name] = scores.get(name, 0) + idf * tf * 2.2 / (tf + damping)

for name in sorted(scores, key=lambda name: -scores[name]):
    print(f"{name} {scores[name]:.3f}")
