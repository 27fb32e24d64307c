import math
import re
import sys


class Engine:
    def __init__(self, rows):
        self.docs = {}
        for row in rows:
            key, _, text = row.partition(" ")
            self.docs[key] = re.findall(r"[a-z0-9]+", text.lower())
        self.avg = sum(len(d) for d in self.docs.values()) / len(self.docs)

    def search(self, text, b):
        raw = {}
        for term in set(re.findall(r"[a-z0-9]+", text.lower())):
            tfs = {k: d.count(term) for k, d in self.docs.items() if term in d}
            idf = math.log(1 + (len(self.docs) - len(tfs) + 0.5) / (len(tfs) + 0.5))
            for k, tf in tfs.items():
                norm = 1 - b + b * len(self.docs[k]) / self.avg
                raw[k] = raw.get(k, 0) + idf * tf * 2.2 / (tf + 1.2 * norm)
        return {k: round(v, 3) for k, v in raw.items()}


def place(result, key):
    if key in result:
        return len([v for v in result.values() if v >= result[key]])
    return "none"


rows = sys.stdin.read().splitlines()
mid = rows.index("---")
engine = Engine(rows[:mid])
by_kind = {"exact-token": [], "shared-keyword": [], "paraphrase": []}
empty = 0
helped = ""

for i, row in enumerate(rows[mid + 1:]):
    kind, key, text = row.split(" ", 2)
    result = engine.search(text, 0.75)
    r = place(result, key)
    best = 0
    if len(result) == 0:
        empty += 1
    else:
        best = max(result.values())
    print("{}: rank {} top {:.3f}".format(i + 1, r, best))
    by_kind[kind].append(r)
    if r != 1:
        if 1 in [place(engine.search(text, j / 10), key) for j in range(11)]:
            helped += " " + str(i + 1)

for kind, rs in by_kind.items():
    print("{}: {}/{}".format(kind, rs.count(1), len(rs)))
print("all zero:", empty)
print("rescued:" + (helped or " none"))
