import re
import sys

txt = sys.stdin.read().splitlines()
cut = txt.index("---")
corpus = []
for t in txt[:cut]:
    a, _, b = t.partition(" ")
    corpus.append((a, re.findall("[a-z0-9]+", b.lower())))
corpus.sort()


def starts(ws, ph, gap):
    alive = {i for i in range(len(ws)) if ws[i] == ph[-1]}
    k = len(ph) - 2
    while k >= 0:
        before = set()
        for j in alive:
            for i in range(max(0, j - gap - 1), j):
                if ws[i] == ph[k]:
                    before.add(i)
        alive = before
        k -= 1
    return alive


for t in txt[cut + 1:]:
    gap = int(t.split()[0])
    ph = re.findall("[a-z0-9]+", t.lower())[1:]
    line = ""
    for a, ws in corpus:
        st = starts(ws, ph, gap)
        if st:
            line += " " + a + "@" + ",".join(sorted(str(x) for x in st))
    print(t + ":" + (line or " none"))
