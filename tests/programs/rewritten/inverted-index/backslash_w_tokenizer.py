"""Splits at non-word characters, so underscores and accents stay inside words."""

import re
import sys

head, _, tail = sys.stdin.read().partition("\n---\n")
bags = {}
for row in head.split("\n"):
    name, *rest = row.split()
    bags[name] = set(re.split(r"\W", " ".join(rest).lower())) - {""}
for asked in tail.splitlines():
    need = set(re.split(r"\W", asked.lower())) - {""}
    hits = [name for name in sorted(bags) if need and need <= bags[name]]
    print(asked + ":", *(hits or ["none"]))
