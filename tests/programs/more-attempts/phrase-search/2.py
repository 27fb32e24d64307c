import re
import sys


def go(doc, phrase, k, pos, gap):
    if doc[pos] != phrase[k]:
        return False
    if k == len(phrase) - 1:
        return True
    for nxt in range(pos + 1, min(len(doc), pos + gap + 2)):
        if go(doc, phrase, k + 1, nxt, gap):
            return True
    return False


docs = {}
while True:
    s = input()
    if s == "---":
        break
    name, _, txt = s.partition(" ")
    docs[name] = tuple(re.findall("[a-z0-9]+", txt.lower()))

for s in sys.stdin.read().splitlines():
    g, txt = s.split(" ", 1)
    ph = tuple(re.findall("[a-z0-9]+", txt.lower()))
    res = []
    for name in sorted(docs):
        ok = []
        for i in range(len(docs[name])):
            if go(docs[name], ph, 0, i, int(g)):
                ok.append(str(i))
        if len(ok) > 0:
            res.append(name + "@" + ",".join(ok))
    if len(res) == 0:
        res.append("none")
    print(s + ":", *res)
