"""Takes n from the sum of all the documents' counters."""

import math
import re
import sys
from collections import Counter


def bag(text):
    return Counter(re.findall("[a-z0-9]+", text.lower()))


need = bag(next(sys.stdin))
bags = {row.split()[0]: bag(row.partition(" ")[2]) for row in sys.stdin}
overall = sum(bags.values(), Counter())
board = Counter()
for name, counts in bags.items():
    for token in counts & need:
        rarity = math.log(len(bags) + 1) - math.log(overall[token] + 0.5)
        relative = counts.total() * len(bags) / overall.total()
        board[name] += rarity * 2.2 * counts[token] / (counts[token] + 0.3 + 0.9 * relative)
for name, value in (+board).most_common():
    print(f"{name} {value:.3f}")
