import sys
import re
import math

where = {}
dl = {}
line = input()
while line != "---":
    bits = line.split()
    toks = re.findall("[a-z0-9]+", " ".join(bits[1:]).lower())
    dl[bits[0]] = len(toks)
    for t in set(toks):
        where.setdefault(t, {})[bits[0]] = toks.count(t)
    line = input()

N = len(dl)
avdl = sum(dl.values()) / N
sum1 = 0
sum2 = 0
qn = 0
for line in sys.stdin:
    qn = qn + 1
    good = line[:line.find("|")]
    text = line[line.find("|") + 1:]
    pts = {}
    for t in set(re.findall("[a-z0-9]+", text.lower())):
        if t in where:
            n = len(where[t])
            idf = math.log(1 + (N - n + 0.5) / (n + 0.5))
            for d in where[t]:
                tf = where[t][d]
                norm = 0.25 + 0.75 * dl[d] / avdl
                pts[d] = pts.get(d, 0) + idf * tf * 2.2 / (tf + 1.2 * norm)
    res = sorted(pts)
    res.sort(key=lambda d: round(pts[d], 3), reverse=True)
    res = res[0:10]
    if len(res) == 0:
        print(f"{qn}: none")
    else:
        print(f"{qn}: " + " ".join(res))

    rr = 0
    got = 0
    for r in range(1, len(res) + 1):
        if res[r - 1] in good:
            rr = 1 / r
            got += 1 / math.log(r + 1, 2)
    best = 0
    for r in range(1, min(10, len(good.split())) + 1):
        best += 1 / math.log(r + 1, 2)
    sum1 += rr
    sum2 += got / best

print("MRR", format(sum1 / qn, ".4f"))
print("nDCG@10", format(sum2 / qn, ".4f"))
