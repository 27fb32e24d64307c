import math
import re
import sys

w = int(input())
query = set(re.findall("[a-z0-9]+", input().lower()))

ids, T, Bd, lens = [], [], [], []
for line in sys.stdin:
    sp = line.index(" ")
    bar = line.index("|")
    ids.append(line[:sp])
    T.append(re.findall("[a-z0-9]+", line[sp:bar].lower()))
    Bd.append(re.findall("[a-z0-9]+", line[bar:].lower()))
    length = w * len(T[-1]) + len(Bd[-1])
    lens.append(length)

N = len(ids)
avg = sum(lens) / N
points = [0] * N
for word in query:
    tfs = [w * T[i].count(word) + Bd[i].count(word) for i in range(N)]
    n = N - tfs.count(0)
    idf = math.log(1 + (N - n + 0.5) / (n + 0.5))
    for i in range(N):
        if tfs[i] > 0:
            norm = 0.25 + 0.75 * length / avg
            points[i] += idf * tfs[i] * 2.2 / (tfs[i] + 1.2 * norm)

for i in sorted(range(N), key=lambda i: -points[i]):
    if points[i] > 0:
        print("%s %.3f" % (ids[i], points[i]))
