import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def one_away(a, b):
    if len(a) > len(b):
        a, b = b, a
    if len(b) - len(a) == 1:
        return any(b[:i] + b[i + 1 :] == a for i in range(len(b)))
    if len(a) != len(b):
        return False
    diff = [i for i in range(len(a)) if a[i] != b[i]]
    if len(diff) == 1:
        return True
    if len(diff) == 2:
        i, j = diff
        return j == i + 1 and a[i] == b[j] and a[j] == b[i]
    return False


lines = sys.stdin.read().splitlines()
first, second = [i for i, line in enumerate(lines) if line == "---"]

documents: dict[str, list[str]] = {}
for line in lines[:first]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)
groups = [line.split() for line in lines[first + 1 : second]]

popularity = {}
for g in groups:
    for w in g:
        popularity[w] = 0
for ws in documents.values():
    for w in set(ws):
        popularity[w] = popularity.get(w, 0) + 1

for query in lines[second + 1 :]:
    words = tokenize(query)
    for i, w in enumerate(words):
        if w not in popularity and w.isalpha() and len(w) >= 4:
            close = [k for k in popularity if k.isalpha() and one_away(w, k)]
            if close:
                words[i] = max(close, key=lambda k: (popularity[k], k))
    left = sorted(documents)
    for w in words:
        accepted = [w]
        for g in groups:
            if w in g:
                accepted = g
        left = [d for d in left if any(a in documents[d] for a in accepted)]
    print(" ".join(words) + ":", " ".join(left) if left else "none")
