import math
import re
import sys

K1 = 1.2
B = 0.75

query, *lines = sys.stdin.read().splitlines()
texts: dict[str, str] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    texts[doc_id] = text

# Find the words of each text, and the average length.
words = {d: re.findall(r"[a-z0-9]+", t.lower()) for d, t in texts.items()}
N = len(words)
average = sum(len(w) for w in words.values()) / N
qwords = set(re.findall(r"[a-z0-9]+", query.lower()))
df = {q: sum(q in w for w in words.values()) for q in qwords}

results = []
for d, w in words.items():
    norm = 1 - B + B * len(w) / average
    score = 0
    for q in qwords:
        tf = w.count(q)
        idf = math.log(1 + (N - df[q] + 0.5) / (df[q] + 0.5))
        score += idf * tf * (K1 + 1) / (tf + K1 * norm)
    if score > 0:
        results.append((score, d))

# Print the scores above 0, highest first.
for score, d in sorted(results, reverse=True):
    print(f"{d} {score:.3f}")
