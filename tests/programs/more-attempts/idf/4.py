import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def idf(big_n, small_n):
    return math.log(1 + (big_n - small_n + 0.5) / (small_n + 0.5))


query, *lines = sys.stdin.read().splitlines()
freq = {}
for line in lines:
    _, _, text = line.partition(" ")
    for t in set(tokenize(text)):
        freq[t] = freq.get(t, 0) + 1

seen = set()
for t in tokenize(query):
    if t not in seen:
        seen.add(t)
        n = freq[t]
        print(f"{t} {n} {idf(len(lines), n):.3f}")
