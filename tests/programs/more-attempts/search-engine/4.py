import heapq
import math
import re
import sys
from collections import Counter, defaultdict

TOKEN = re.compile(r"[a-z0-9]+")


def build(rows):
    index, length = defaultdict(list), {}
    for row in rows:
        key, _, text = row.partition(" ")
        tokens = TOKEN.findall(text.lower())
        length[key] = len(tokens)
        for t, c in Counter(tokens).items():
            index[t].append((key, c))
    return index, length


def top_ten(text, index, length, avg):
    totals = defaultdict(float)
    for t in sorted(set(TOKEN.findall(text.lower()))):
        n = len(index[t])
        idf = math.log(1 + (len(length) - n + 0.5) / (n + 0.5))
        for key, tf in index[t]:
            norm = 1 - 0.75 + 0.75 * length[key] / avg
            totals[key] += idf * tf * (1.2 + 1) / (tf + 1.2 * norm)
    return heapq.nsmallest(10, totals, key=lambda k: (-totals[k], k))


def dcg(flags):
    return sum(1 / math.log2(i + 2) for i, f in enumerate(flags[:10]) if f)


def main():
    rows = sys.stdin.read().splitlines()
    at = rows.index("---")
    index, length = build(rows[:at])
    avg = sum(length.values()) / len(length)
    queries = rows[at + 1:]
    rr = nd = 0.0
    for i, row in enumerate(queries, 1):
        ids, _, text = row.partition("|")
        gold = set(ids.split())
        top = top_ten(text, index, length, avg)
        print(f"{i}: " + (" ".join(top) if top else "none"))
        flags = [k in gold for k in top]
        if True in flags:
            rr += 1 / (flags.index(True) + 1)
            nd += dcg(flags) / dcg([True] * len(gold))
    print(f"MRR {rr / len(queries):.4f}")
    print(f"nDCG@10 {nd / len(queries):.4f}")


if __name__ == "__main__":
    main()
