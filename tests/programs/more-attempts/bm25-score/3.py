import math
import re

k1 = 1.2
b = 0.75

q = list(set(re.findall("[a-z0-9]+", input().lower())))
names = []
docs = []
try:
    while True:
        x = input().split()
        names.append(x[0])
        docs.append(re.findall("[a-z0-9]+", " ".join(x[1:]).lower()))
except EOFError:
    pass

N = len(docs)
tot = 0
for i in range(N):
    tot += len(docs[i])
avg = tot // N

sc = [0] * N
for w in q:
    n = 0
    for i in range(N):
        if w in docs[i]:
            n += 1
    idf = math.log(1 + (N - n + 0.5) / (n + 0.5))
    for i in range(N):
        tf = docs[i].count(w)
        if tf > 0:
            norm = 1 - b + b * len(docs[i]) / avg
            sc[i] += idf * (tf * (k1 + 1) / tf + k1 * norm)

for s, name in sorted(zip(sc, names))[::-1]:
    if s > 0:
        print(name, f"{s:.3f}")
