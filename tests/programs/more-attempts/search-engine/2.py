import math
import re
import sys


def words_of(s):
    return re.findall("[a-z0-9]+", s.lower())


data = sys.stdin.read().splitlines()
sep = data.index("---")
size = {}
inv = {}
for row in data[:sep]:
    name, _, body = row.partition(" ")
    ws = words_of(body)
    size[name] = len(ws)
    for w in ws:
        if w not in inv:
            inv[w] = {}
        inv[w][name] = inv[w].get(name, 0) + 1


def part(w, name):
    n = len(inv[w])
    tf = inv[w][name]
    avg = sum(size.values()) / len(size)
    idf = math.log(1 + (len(size) - n + 0.5) / (n + 0.5))
    return idf * tf * 2.2 / (tf + 1.2 * (0.25 + 0.75 * size[name] / avg))


mrr = 0
ndcg = 0
count = 0
for row in data[sep + 1:]:
    count += 1
    left, right = row.split("|", 1)
    rel = left.split()
    acc = {}
    for w in set(words_of(right)):
        for name in inv.get(w, {}):
            acc[name] = acc.get(name, 0) + part(w, name)
    order = sorted([(-round(v, 3), k) for k, v in acc.items()])
    best = [k for v, k in order[:10]]
    print(str(count) + ":", " ".join(best) if best else "none")
    for i in range(len(best)):
        if best[i] in rel:
            mrr += 1 / (i + 1)
            break
    dcg = sum(1 / math.log2(i + 2) for i in range(len(best)) if best[i] in rel)
    ndcg += dcg / sum(1 / math.log2(i + 2) for i in range(min(len(rel), 10)))

print("MRR %.4f" % (mrr / count))
print("nDCG@10 %.4f" % (ndcg / count))
