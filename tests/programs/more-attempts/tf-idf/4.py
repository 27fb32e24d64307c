from collections import Counter
from math import log
import re
import sys

split_up = lambda s: re.findall(r"[a-z0-9]+", s.lower())

wanted = set(split_up(input()))
tf = {}
for ln in sys.stdin.read().splitlines():
    key, _, rest = ln.partition(" ")
    tf[key] = Counter(split_up(rest))

df = {w: sum(w in c for c in tf.values()) for w in wanted}
N = len(tf)

ranking = {}
for key, c in tf.items():
    pts = sum(c[w] * log(1 + (N - df[w] + 0.5) / (df[w] + 0.5)) for w in wanted)
    if pts > 0:
        ranking[pts] = key

for pts in sorted(ranking, reverse=True):
    print(ranking[pts], f"{pts:.3f}")
