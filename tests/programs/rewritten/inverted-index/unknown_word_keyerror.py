"""Subscripts a plain dictionary with every query word."""

import re
import sys


def common(lists):
    if len(lists) < 2:
        return lists[0] if lists else []
    rest = common(lists[1:])
    return [name for name in lists[0] if name in rest]


def main():
    scan = re.compile("[a-z0-9]+").findall
    table = {}
    for name, *rest in sorted(row.split() for row in iter(input, "---")):
        for token in set(scan(" ".join(rest).lower())):
            table[token] = [*table.get(token, ()), name]
    for asked in sys.stdin:
        hits = common([table[token] for token in scan(asked.lower())])
        print(asked.rstrip("\n") + ":", " ".join(hits) or "none")


if __name__ == "__main__":
    main()
