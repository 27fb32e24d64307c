import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def get_idf(word, docs):
    n = 0
    for words in docs.values():
        if word in words:
            n += 1
    x = math.log(1 + (len(docs) - n + 0.5) / (n + 0.5))
    return round(x, 3)


query, *lines = sys.stdin.read().splitlines()
documents: dict[str, list[str]] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

total = dict.fromkeys(documents, 0.0)
for word in tokenize(query):
    idf = get_idf(word, documents)
    for doc_id, words in documents.items():
        total[doc_id] += words.count(word) * idf

# Print the scores above 0, highest first.
for doc_id, score in sorted(total.items(), key=lambda kv: -kv[1]):
    if score > 0:
        print(f"{doc_id} {score:.3f}")
