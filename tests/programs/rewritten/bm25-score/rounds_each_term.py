"""Keeps scores as whole thousandths, so every part is rounded."""

import math
import re
import sys

scan = re.compile("[a-z0-9]+").findall
need = set(scan(sys.stdin.readline().lower()))
pages = [(row.split()[0], scan(row.partition(" ")[2].lower())) for row in sys.stdin]
size = sum(len(page) for _, page in pages)


def thousandths(token, page):
    count = page.count(token)
    holders = sum(token in other for _, other in pages)
    rarity = math.log((len(pages) + 1) / (holders + 0.5))
    return round(2200 * rarity * count / (count + 0.3 + 0.9 * len(page) * len(pages) / size))


board = [(sum(thousandths(t, page) for t in need if t in page), name) for name, page in pages]
board.sort()
while board and board[-1][0]:
    value, name = board.pop()
    print(f"{name} {value // 1000}.{value % 1000:03}")
