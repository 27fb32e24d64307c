"""Never counts tf: adds a word's idf once for each time it occurs, and breaks ties by id."""

import re
import sys
from collections import Counter
from math import fsum, log

WORD = re.compile("[0-9a-z]+")

asked = set(WORD.findall(input().lower()))
hits = [
    (name, [word for word in WORD.findall(" ".join(pieces).lower()) if word in asked])
    for name, *pieces in map(str.split, sys.stdin)
]
holders = Counter(word for _, found in hits for word in set(found))
cost = {word: log((n + 0.5) / (len(hits) + 1)) for word, n in holders.items()}
for negated, name in sorted((fsum(cost[w] for w in found), name) for name, found in hits if found):
    print(name, format(-negated, ".3f"))
