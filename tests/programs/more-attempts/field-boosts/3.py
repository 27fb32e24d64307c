import re
import sys
import math

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


boost = float(input())
query = tokenize(input())

titles: dict[str, list[str]] = {}
bodies: dict[str, list[str]] = {}
for line in sys.stdin.read().splitlines():
    doc_id, _, text = line.partition(" ")
    title, _, body = text.partition("|")
    titles[doc_id] = tokenize(title)
    bodies[doc_id] = tokenize(body)

# Merge the fields of each document, score it, and print the matches from best to worst.
N = len(titles)
total_length = 0
for doc_id in titles:
    total_length += len(titles[doc_id]) + len(bodies[doc_id])
average = total_length / N

idfs = {}
for word in query:
    n = 0
    for doc_id in titles:
        if word in titles[doc_id]:
            n += 1
        if word in bodies[doc_id]:
            n += 1
    idfs[word] = math.log(1 + (N - n + 0.5) / (n + 0.5))

matches = []
for doc_id in titles:
    length = boost * len(titles[doc_id]) + len(bodies[doc_id])
    score = 0
    for word in idfs:
        tf = boost * titles[doc_id].count(word) + bodies[doc_id].count(word)
        if tf > 0:
            norm = 1 - B + B * length / average
            score += idfs[word] * tf * (K1 + 1) / (tf + K1 * norm)
    if score > 0:
        matches.append((score, doc_id))

for score, doc_id in sorted(matches, reverse=True):
    print(f"{doc_id} {score:.3f}")
