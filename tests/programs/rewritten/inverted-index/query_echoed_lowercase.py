"""Lower-cases each query as it is read, and prints that."""

import re
import sys
from collections import Counter

pairs = set()
for row in iter(input, "---"):
    name = row.split()[0]
    pairs |= {(token, name) for token in re.findall("[a-z0-9]+", row[len(name) :].lower())}
for asked in sys.stdin.read().lower().splitlines():
    need = set(re.findall("[a-z0-9]+", asked))
    votes = Counter(name for token, name in pairs if token in need)
    print(asked + ":", *(sorted(name for name in votes if votes[name] == len(need)) or ["none"]))
