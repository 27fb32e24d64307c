import re
import sys
from collections import Counter
from math import log, log2
from statistics import mean

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

postings = {}
total_words = 0
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    words = tokenize(text)
    total_words += len(words)
    for word, tf in Counter(words).items():
        postings.setdefault(word, []).append((doc_id, tf, len(words)))
avg = total_words / separator

rr_list, ndcg_list = [], []
for number, line in enumerate(lines[separator + 1 :], start=1):
    judged, _, query = line.partition("|")
    relevant = judged.split()
    # Find the top 10 and measure it.
    score = Counter()
    for word in set(tokenize(query)):
        plist = postings.get(word, [])
        idf = log(1 + (separator - len(plist) + 0.5) / (len(plist) + 0.5))
        for doc_id, tf, length in plist:
            score[doc_id] += idf * tf * (K1 + 1) / (tf + K1 * (1 - B + B * length / avg))
    if not score:
        print(f"{number}: none")
        continue
    ranked = sorted(score, key=lambda d: (round(score[d], 3), d), reverse=True)
    top10 = ranked[:10]
    print(f"{number}:", *top10)
    rr = 0
    gain = 0
    for rank, doc_id in enumerate(top10, start=1):
        if doc_id in relevant:
            gain += 1 / log2(rank + 1)
            if rr == 0:
                rr = 1 / rank
    perfect = sum(1 / log2(k + 2) for k in range(len(relevant[:10])))
    rr_list.append(rr)
    ndcg_list.append(gain / perfect)

print(f"MRR {mean(rr_list):.4f}")
print(f"nDCG@10 {mean(ndcg_list):.4f}")
