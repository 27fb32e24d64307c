import sys, re, math

inp = sys.stdin.read().splitlines()
k1 = float(inp[0].split()[0])
b = float(inp[0].split()[1])

qs = []
for w in re.findall('[a-z0-9]+', inp[1].lower()):
    if w not in qs:
        qs.append(w)

D = []
for l in inp[2:]:
    a = l.partition(' ')
    D.append((a[0], re.findall('[a-z0-9]+', a[2].lower())))
avgdl = sum([len(x[1]) for x in D]) / len(D)
ns = [len([x for x in D if w in x[1]]) for w in qs]

out = []
for name, ws in D:
    s = name
    tot = 0
    for j in range(len(qs)):
        tf = ws.count(qs[j])
        p = 0
        if tf != 0:
            idf = math.log(1 + (len(D) - ns[j] + 0.5) / (ns[j] + 0.5))
            p = idf * tf * (k1 + 1) / (tf + k1 * (1 - b + b * len(ws) / avgdl))
            p = round(p, 3)
        tot += p
        s += ' %s %.3f' % (qs[j], p)
    if tot > 0:
        out.append((tot, s + ' total %.3f' % tot))

out.sort(reverse=True)
for o in out:
    print(o[1])
