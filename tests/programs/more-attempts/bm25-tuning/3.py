import re
import sys
from math import log


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


settings, query, *lines = sys.stdin.read().splitlines()
k1, b = map(float, settings.split())
documents: dict[str, list[str]] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

# For each document, keep the part of every distinct query word.
table = dict.fromkeys(documents, {})
average = sum(map(len, documents.values())) / len(documents)
for word in tokenize(query):
    n = sum(1 for v in documents.values() if word in v)
    idf = log(1 + (len(documents) - n + 0.5) / (n + 0.5))
    for d, v in documents.items():
        if word in v:
            tf = v.count(word)
            norm = 1 - b + b * len(v) / average
            table[d][word] = idf * tf * (k1 + 1) / (tf + k1 * norm)
        else:
            table[d][word] = 0.0

# Print the documents that score above 0, highest first, with their parts and total.
for d in sorted(table, key=lambda x: sum(table[x].values()), reverse=True):
    score = sum(table[d].values())
    if score > 0:
        print(d, end=" ")
        for word, part in table[d].items():
            print(word, f"{part:.3f}", end=" ")
        print("total", f"{score:.3f}")
