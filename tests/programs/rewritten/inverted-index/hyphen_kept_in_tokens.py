"""Counts the hyphen among the characters of a word."""

import sys
from itertools import groupby, takewhile

ALPHABET = set("abcdefghijklmnopqrstuvwxyz0123456789-")


def runs(text):
    return {"".join(run) for inside, run in groupby(text.lower(), ALPHABET.__contains__) if inside}


stream = map(str.rstrip, sys.stdin)
pages = sorted(row.partition(" ") for row in takewhile("---".__ne__, stream))
for asked in stream:
    need = runs(asked)
    hits = [name for name, _, body in pages if need and need.issubset(runs(body))]
    sys.stdout.write(asked + ": " + (" ".join(hits) or "none") + "\n")
