import sys
import re
import math

data = sys.stdin.read().splitlines()
terms = set(re.findall("[a-z0-9]+", data[0].lower()))
ids = []
bags = []
for row in data[1:]:
    bits = row.split(" ")
    ids.append(bits[0])
    bags.append(re.findall("[a-z0-9]+", " ".join(bits[1:]).lower()))

weight = {}
for t in terms:
    n = sum(1 for bag in bags if t in bag)
    weight[t] = math.log(1 + (len(bags) - n + 0.5) / (n + 0.5))

res = []
for i in range(len(ids)):
    s = 0
    for t in terms:
        s += bags[i].count(t) * weight[t]
    if s > 0:
        res.append(("%.3f" % s, ids[i]))

res.sort(reverse=True)
for s, name in res:
    print(name, s)
