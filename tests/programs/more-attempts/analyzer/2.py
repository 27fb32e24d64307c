import re
import sys


def cut(w):
    for c in w:
        if c in "0123456789":
            return w
    if w[-4:] == "sses" and len(w) >= 5:
        return w[:-2]
    elif w[-3:] == "ies" and len(w) >= 5:
        return w[:-3] + "y"
    elif w[-2:] == "ss" and len(w) >= 3:
        return w
    elif w[-1:] == "s" and len(w) >= 4:
        return w[:-1]
    elif w[-3:] == "ing" and len(w) >= 6:
        return w[:-3]
    elif w[-2:] == "ed" and len(w) >= 5:
        return w[:-2]
    else:
        return w


stops = input().split()
d = {}
for line in sys.stdin:
    x = line.split()
    words = re.findall("[a-z0-9]+", " ".join(x[1:]).lower())
    for w in words:
        if w in stops:
            words.remove(w)
    out = [x[0]]
    for w in words:
        t = cut(w)
        out.append(t)
        if t not in d:
            d[t] = []
        if w not in d[t]:
            d[t].append(w)
    print(" ".join(out))

print("---")
for t in sorted(d):
    if len(d[t]) >= 2:
        print(t + ": " + " ".join(sorted(d[t])))
