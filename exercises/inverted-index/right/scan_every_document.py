"""Keeps no index: tests each query against the word set of every document."""

import sys
from itertools import takewhile
from string import ascii_lowercase, digits


def words_of(text: str) -> frozenset[str]:
    kept = (char if char in ascii_lowercase + digits else " " for char in text.lower())
    return frozenset("".join(kept).split())


lines = (line.rstrip("\n") for line in sys.stdin)
rows = sorted(line.split() for line in takewhile(lambda line: line != "---", lines))
documents = [(name, words_of(" ".join(rest))) for name, *rest in rows]
for query in lines:
    wanted = words_of(query)
    found = [name for name, words in documents if wanted and wanted <= words]
    print(query + ":", *(found or ["none"]))
