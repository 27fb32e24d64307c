"""Unlisted mistake: a query word matches any word that starts with it."""

import re
import sys


def scan(text):
    return re.findall("[a-z0-9]+", text.lower())


pages = {name: scan(" ".join(rest)) for name, *rest in map(str.split, iter(input, "---"))}
for asked in sys.stdin.read().splitlines():
    need = scan(asked)
    hits = sorted(
        name
        for name, page in pages.items()
        if need and all(any(w.startswith(t) for w in page) for t in need)
    )
    print(asked + ":", " ".join(hits) or "none")
