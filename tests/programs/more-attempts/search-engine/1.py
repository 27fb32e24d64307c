import math
import re
import sys
from collections import Counter, defaultdict

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

index = defaultdict(dict)
lengths = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    words = tokenize(text)
    # Add the document to the index.
    lengths[doc_id] = len(words)
    for w, c in Counter(words).items():
        index[w][doc_id] = c
N = len(lengths)
average = sum(lengths.values()) / N

rrs = []
ndcgs = []
for number, line in enumerate(lines[separator + 1 :], start=1):
    judged, _, query = line.partition("|")
    relevant = judged.split()
    scores = defaultdict(float)
    for w in set(tokenize(query)):
        n = len(index[w])
        idf = math.log(1 + (N - n + 0.5) / (n + 0.5))
        for d, tf in index[w].items():
            scores[d] += idf * tf * (K1 + 1) / (tf + K1 * (1 - B + B * lengths[d] / average))
    top = sorted(scores, key=lambda d: (-round(scores[d], 3), d))[:10]
    print(f"{number}: {' '.join(top) or 'none'}")
    ranks = [r for r, d in enumerate(top, 1) if d in relevant]
    rrs.append(1 / ranks[0] if ranks else 0)
    ideal = sum(1 / math.log2(r + 1) for r in range(1, len(relevant) + 1))
    ndcgs.append(sum(1 / math.log2(r + 1) for r in ranks) / ideal)

print(f"MRR {sum(rrs) / len(rrs):.4f}")
print(f"nDCG@10 {sum(ndcgs) / len(ndcgs):.4f}")
