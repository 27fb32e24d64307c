import sys
import re
import math

K1 = 1.2
B = 0.75

query, *lines = sys.stdin.read().splitlines()
texts: dict[str, str] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    texts[doc_id] = text

tokens = {}
lengths = {}
for doc_id in texts:
    tokens[doc_id] = re.findall(r"[a-z0-9]+", texts[doc_id].lower())
    lengths[doc_id] = len(texts[doc_id].split())
mean = sum(lengths.values()) / len(lengths)

# Add up each document's parts, one for each distinct query word that it holds.
scores = {}
for word in set(re.findall(r"[a-z0-9]+", query.lower())):
    found_in = [i for i in tokens if word in tokens[i]]
    n = len(found_in)
    idf = math.log(1 + (len(texts) - n + 0.5) / (n + 0.5))
    for i in found_in:
        tf = tokens[i].count(word)
        norm = 1 - B + B * lengths[i] / mean
        part = idf * (tf * (K1 + 1)) / (tf + K1 * norm)
        scores[i] = scores.get(i, 0) + part

for i, s in sorted(scores.items(), key=lambda x: x[1]):
    print(f"{i} {s:.3f}")
