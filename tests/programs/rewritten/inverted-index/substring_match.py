"""Looks for each query word in the raw text."""

import re
import sys

texts = dict(row.partition(" ")[::2] for row in iter(input, "---"))
for asked in map(str.strip, sys.stdin):
    need = re.findall("[a-z0-9]+", asked.lower())
    hits = [name for name, body in texts.items() if all(token in body.lower() for token in need)]
    hits.sort()
    print(f"{asked}:", " ".join(hits) if need and hits else "none")
