import re
import sys

abc = "abcdefghijklmnopqrstuvwxyz"
section = 0
docs = {}
syn = {}
queries = []
for line in sys.stdin:
    line = line.rstrip("\n")
    if line == "---":
        section += 1
    elif section == 0:
        name, _, text = line.partition(" ")
        docs[name] = set(re.findall("[a-z0-9]+", text.lower()))
    elif section == 1:
        for w in line.split():
            syn[w] = set(line.split())
    else:
        queries.append(re.findall("[a-z0-9]+", line.lower()))

known = set()
for name in docs:
    known |= docs[name]


def fix(w):
    if w in known or len(w) <= 4 or re.search("[0-9]", w):
        return w
    c = [w[:i] + x + w[i:] for i in range(len(w) + 1) for x in abc]
    c += [w[:i] + w[i + 1:] for i in range(len(w))]
    c += [w[:i] + x + w[i + 1:] for i in range(len(w)) for x in abc]
    c += [w[:i] + w[i + 1] + w[i] + w[i + 2:] for i in range(len(w) - 1)]
    best = w
    best_n = -1
    for x in sorted(c):
        if x in known:
            n = sum(x in d for d in docs.values())
            if n > best_n:
                best = x
                best_n = n
    return best


for q in queries:
    q = [fix(w) for w in q]
    ans = [n for n in sorted(docs) if all(docs[n] & syn.get(w, {w}) for w in q)]
    print(" ".join(q) + ": " + (" ".join(ans) if ans else "none"))
