"""Reads n off an inverted index, and writes the idf as a difference of logarithms."""

import re
import sys
from collections import defaultdict
from math import log

WORD = re.compile("[0-9a-z]+")

asked = WORD.findall(input().lower())
postings: defaultdict[str, set[str]] = defaultdict(set)
size = 0
for name, *pieces in map(str.split, sys.stdin):
    size += 1
    for match in WORD.finditer(" ".join(pieces).lower()):
        postings[match[0]].add(name)

for word in sorted(set(asked), key=asked.index):
    holders = len(postings[word])
    print(word, holders, format(log(size + 1) - log(holders + 0.5), ".3f"))
