import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


query, *lines = sys.stdin.read().splitlines()
documents: dict[str, list[str]] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

scores = {}
for word in dict.fromkeys(tokenize(query)):
    having = [d for d in documents if word in documents[d]]
    idf = math.log(1 + (len(documents) - len(having) + 0.5) / (len(having) + 0.5))
    for d in having:
        scores[d] = documents[d].count(word) * idf

for d in sorted(scores, key=scores.get, reverse=True):
    print(f"{d} {scores[d]:.3f}")
