"""Takes the fields of a line for its id and its words."""

import sys
from fractions import Fraction
from math import log
from operator import itemgetter


def main():
    need, *table = (row.split() for row in sys.stdin)
    pages = {fields[0]: [field.lower() for field in fields[1:]] for fields in table}
    mean = Fraction(sum(map(len, pages.values())), len(pages))
    board = {}
    for token in set(map(str.lower, need)):
        counts = {name: page.count(token) for name, page in pages.items() if token in page}
        rarity = log(Fraction(2 * len(pages) + 2, 2 * len(counts) + 1))
        for name, count in counts.items():
            weight = 22 * count / (10 * count + 3 + 9 * len(pages[name]) / mean)
            board[name] = board.get(name, 0) + rarity * weight
    for name, value in sorted(board.items(), key=itemgetter(1), reverse=True):
        print(name, f"{value:.3f}")


if __name__ == "__main__":
    main()
