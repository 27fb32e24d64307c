import re
import sys
from collections import Counter


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
first, second = [i for i, line in enumerate(lines) if line == "---"]

documents: dict[str, list[str]] = {}
howmany = Counter()
for line in lines[:first]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)
    howmany.update(documents[doc_id])
groups = [line.split() for line in lines[first + 1 : second]]

allwords = set(howmany)
synonyms = {}
for g in groups:
    allwords.update(g)
    synonyms[g[0]] = g


def correct(w):
    if len(w) < 4 or w in allwords or any(c.isdigit() for c in w):
        return w
    tries = []
    for i in range(len(w) + 1):
        a, b = w[:i], w[i:]
        tries.append(a + b[1:])
        if len(b) > 1:
            tries.append(a + b[1] + b[0] + b[2:])
        for c in "abcdefghijklmnopqrstuvwxyz":
            tries.append(a + c + b)
            tries.append(a + c + b[1:])
    tries = sorted((-howmany[t], t) for t in tries if t in allwords)
    return tries[0][1] if tries else w


for query in lines[second + 1 :]:
    words = list(map(correct, tokenize(query)))
    matching = []
    for doc_id in sorted(documents):
        ok = True
        for w in words:
            if not any(s in documents[doc_id] for s in synonyms.get(w, [w])):
                ok = False
        if ok:
            matching.append(doc_id)
    if not matching:
        matching = ["none"]
    print(" ".join(words) + ": " + " ".join(matching))
