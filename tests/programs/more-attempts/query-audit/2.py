import sys, re, math

def tk(s):
    return re.findall("[a-z0-9]+", s.lower())

ids = []
docs = []
while (l := input()) != "---":
    ids.append(l.split()[0])
    docs.append(tk(l.partition(" ")[2]))
avg = sum(len(d) for d in docs) / len(docs)

def run(q, right, b):
    sc = [0] * len(docs)
    hit = set()
    for w in set(q):
        n = len([d for d in docs if w in d])
        idf = math.log(1 + (len(docs) - n + 0.5) / (n + 0.5))
        for i in range(len(docs)):
            tf = docs[i].count(w)
            if tf > 0:
                hit.add(i)
                sc[i] += idf * tf * 2.2 / (tf + 1.2 * (1 - b + b * len(docs[i]) / avg))
    sc = [round(x, 3) for x in sc]
    me = ids.index(right)
    r = "none"
    if me in hit:
        r = len([i for i in hit if sc[i] >= sc[me]])
    return r, max(sc), len(hit)

stats = {"exact-token": [0, 0], "shared-keyword": [0, 0], "paraphrase": [0, 0]}
nothing = 0
saved = []
k = 0
for l in sys.stdin:
    k += 1
    p = l.split()
    q = tk(" ".join(p[2:]))
    r, top, m = run(q, p[1], 0.75)
    print("%d: rank %s top %.3f" % (k, r, top))
    stats[p[0]][1] += 1
    if r == 1:
        stats[p[0]][0] += 1
    if m == 0:
        nothing += 1
    if p[0] == "paraphrase" and r != 1:
        for x in range(0, 10):
            if run(q, p[1], x / 10)[0] == 1:
                saved.append(str(k))
                break

for g in stats:
    print("%s: %d/%d" % (g, stats[g][0], stats[g][1]))
print("all zero: %d" % nothing)
print("rescued: " + (" ".join(saved) if saved else "none"))
