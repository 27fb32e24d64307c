"""Builds its postings from whole lines, id and all."""

import math
import re
import sys
from collections import defaultdict

first, *rows = sys.stdin.readlines()
postings = defaultdict(lambda: defaultdict(int))
sizes = [0] * len(rows)
for number, row in enumerate(rows):
    for match in re.finditer("[a-z0-9]+", row.lower()):
        postings[match[0]][number] += 1
        sizes[number] += 1
totals = defaultdict(float)
for token in sorted(set(re.findall("[a-z0-9]+", first.lower()))):
    rarity = math.log((len(rows) + 1) / (len(postings[token]) + 0.5))
    for number, count in postings[token].items():
        damping = 1.2 * (0.25 + 0.75 * sizes[number] * len(rows) / sum(sizes))
        totals[number] += rarity * count * 2.2 / (count + damping)
for number in sorted(totals, key=totals.get)[::-1]:
    print(rows[number].split()[0], f"{totals[number]:.3f}")
