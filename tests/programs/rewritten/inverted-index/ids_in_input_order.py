"""Reads ids off a bit mask in the order the documents came."""

import re
import sys
from collections import defaultdict
from functools import reduce
from operator import and_

names = []
masks = defaultdict(int)
while (row := input()) != "---":
    name, *rest = row.split()
    for token in re.findall("[a-z0-9]+", " ".join(rest).lower()):
        masks[token] |= 1 << len(names)
    names.append(name)
for row in sys.stdin:
    mask = reduce(and_, [masks[token] for token in re.findall("[a-z0-9]+", row.lower())] or [0])
    hits = [name for bit, name in enumerate(names) if mask >> bit & 1]
    print(row.rstrip(), " ".join(hits) or "none", sep=": ")
