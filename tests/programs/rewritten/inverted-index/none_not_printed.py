"""Prints matches as it meets them, and nothing when it meets none."""

import re
import sys

rows = sys.stdin.read().split("\n")
position = 0
pages = []
while rows[position] != "---":
    pages.append(rows[position].split())
    position += 1
pages.sort()
for asked in filter(None, rows[position + 1 :]):
    print(asked, end=":")
    need = re.findall("[a-z0-9]+", asked.lower())
    for page in pages:
        have = re.findall("[a-z0-9]+", " ".join(page[1:]).lower())
        missing = 0
        for token in need:
            if token not in have:
                missing += 1
        if need and missing == 0:
            print("", page[0], end="")
    print()
