import sys
import re
from math import log

def toks(s):
    return re.findall("[a-z0-9]+", s.lower())

L = sys.stdin.read().splitlines()
w = float(L[0])
Q = set(toks(L[1]))

docs = []
for l in L[2:]:
    name, rest = l.split(" ", 1)
    fields = rest.split("|")
    t = toks(fields[0])
    b = toks(fields[1])
    docs.append({"id": name, "t": t, "b": b, "len": w * len(t) + len(b), "s": 0})

avg = sum(d["len"] for d in docs) / len(docs)

for q in Q:
    n = sum(1 for d in docs if q in d["t"] or q in d["b"])
    idf = log(1 + (len(docs) - n + 0.5) / (n + 0.5))
    for d in docs:
        tf = w * d["t"].count(q) + d["b"].count(q)
        if tf:
            d["s"] += idf * tf * 2.2 / (tf + 1.2 * (0.25 + 0.75 * d["len"] / avg))

docs.sort(key=lambda d: -d["s"])
for d in docs:
    if d["s"] > 0:
        print(d["id"], "{:.3f}".format(d["s"]))
