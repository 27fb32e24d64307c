import math
import re
import sys

K1 = 1.2
B = 0.75


def tok(s):
    return re.findall(r"[a-z0-9]+", s.lower())


def bm25(doc):
    total = 0.0
    for term in terms:
        if term not in doc:
            continue
        n = holders[term]
        idf = math.log(1 + (len(docs) - n + 0.5) / (n + 0.5))
        norm = 1 - B + B * (len(doc) / avg_len)
        total += idf * doc.count(term) * (K1 + 1) / (doc.count(term) + K1 * norm)
        return total
    return 0


query, *lines = sys.stdin.read().splitlines()
docs = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    docs[doc_id] = tok(text)

terms = list(dict.fromkeys(tok(query)))
avg_len = sum(map(len, docs.values())) / len(docs)
holders = {t: len([1 for d in docs.values() if t in d]) for t in terms}

scored = [(name, bm25(doc)) for name, doc in docs.items()]
scored.sort(key=lambda p: p[1], reverse=True)
for name, s in scored:
    if s > 0:
        print(f"{name} {s:.3f}")
