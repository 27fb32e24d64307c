import re
import sys
from collections import defaultdict

inv = defaultdict(set)

line = input()
while line != "---":
    name, content = line.split(" ", 1)
    for tok in re.findall(r"[a-z0-9]+", content.lower()):
        inv[tok].add(name)
    line = input()

for q in sys.stdin.read().splitlines():
    sets = []
    for tok in re.findall(r"[a-z0-9]+", q.lower()):
        if tok in inv:
            sets.append(inv[tok])
    common = set.intersection(*sets) if sets else set()
    if common:
        print(q + ": " + " ".join(sorted(common)))
    else:
        print(q + ": none")
