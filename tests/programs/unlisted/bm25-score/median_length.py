"""Unlisted mistake: the median length stands in for the mean."""

import math
import re
import sys


def scan(text):
    return re.findall("[a-z0-9]+", text.lower())


need = sorted(set(scan(input())))
pages = {name: scan(" ".join(rest)) for name, *rest in map(str.split, sys.stdin)}
mean = sorted(map(len, pages.values()))[len(pages) // 2]
board = {}
for token in need:
    counts = {name: page.count(token) for name, page in pages.items() if token in page}
    rarity = math.log(1 + (len(pages) - len(counts) + 0.5) / (len(counts) + 0.5))
    for name, count in counts.items():
        stretch = 0.25 + 0.75 * len(pages[name]) / mean
        board[name] = board.get(name, 0) + rarity * count * 2.2 / (count + 1.2 * stretch)
for name in sorted(board, key=board.get, reverse=True):
    print(f"{name} {board[name]:.3f}")
