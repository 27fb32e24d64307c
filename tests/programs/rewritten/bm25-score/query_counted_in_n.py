"""Takes the number of input lines for the number of documents."""

import math
import re
import sys

data = sys.stdin.read().strip()
size = data.count("\n") + 1
first, *rows = data.split("\n")
columns = list(set(re.findall("[a-z0-9]+", first.lower())))
pages = [re.findall("[a-z0-9]+", row.partition(" ")[2].lower()) for row in rows]
matrix = [[page.count(token) for token in columns] for page in pages]
holders = [sum(map(bool, column)) for column in zip(*matrix, strict=True)]
mean = sum(map(len, pages)) / size
board = []
for row, page, counts in zip(rows, pages, matrix, strict=True):
    pieces = [
        math.log((size + 1) / (n + 0.5)) * 2.2 * count / (count + 0.3 + 0.9 * len(page) / mean)
        for count, n in zip(counts, holders, strict=True)
        if count
    ]
    if pieces:
        board.append((sum(pieces), row.split()[0]))
print("\n".join(f"{name} {value:.3f}" for value, name in sorted(board, reverse=True)))
