import re
import sys
import math
from collections import Counter


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


query, *lines = sys.stdin.read().splitlines()
documents = []
for line in lines:
    _, _, text = line.partition(" ")
    documents.append(tokenize(text))

# For each distinct query word, count the documents that hold it.
counts = Counter()
for d in documents:
    counts.update(d)

# Print the word, that count and the idf.
for word in sorted(set(tokenize(query))):
    n = counts[word]
    value = math.log(1 + (len(documents) - n + 0.5) / (n + 0.5))
    print(f"{word} {n} {value:.3f}")
