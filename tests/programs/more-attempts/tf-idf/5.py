import math
import re
import sys


def main():
    q = set(re.findall(r"[a-z0-9]+", sys.stdin.readline().lower()))
    docs = []
    for line in sys.stdin:
        head, _, tail = line.strip().lower().partition(" ")
        docs.append([head, re.findall(r"[a-z0-9]+", tail), 0])

    for w in q:
        n = len([d for d in docs if w in d[1]])
        idf = math.log(1 + (len(docs) - n + 0.5) / (n + 0.5))
        for d in docs:
            d[2] += idf * d[1].count(w)

    docs.sort(key=lambda d: d[2], reverse=True)
    for d in docs:
        if d[2] >= 0:
            print("{} {:.3f}".format(d[0], d[2]))


main()
