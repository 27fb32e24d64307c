"""Accepts a document that shares any word with the query."""

import re
import sys
from dataclasses import dataclass


def vocabulary(text):
    return frozenset(re.sub("[^a-z0-9]", " ", text.lower()).split())


@dataclass(order=True)
class Page:
    name: str
    tokens: frozenset


pages = [Page(row.split()[0], vocabulary(row.partition(" ")[2])) for row in iter(input, "---")]
for asked in sys.stdin.read().splitlines():
    hits = [page.name for page in sorted(pages) if not page.tokens.isdisjoint(vocabulary(asked))]
    print("{}: {}".format(asked, " ".join(hits or ["none"])))
