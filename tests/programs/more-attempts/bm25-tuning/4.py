import math
import re
import sys


def tokenize(text):
    return re.findall(r"[a-z0-9]+", text.lower())


def part(tf, n, length):
    idf = math.log(1 + (N - n + 0.5) / (n + 0.5))
    norm = 1 - b + b * length / average
    return idf * tf * 2.2 / (tf + k1 * norm)


k1, b = [float(x) for x in input().split()]
query = list(dict.fromkeys(tokenize(input())))
docs = {}
for line in sys.stdin:
    name, _, text = line.strip().partition(" ")
    docs[name] = tokenize(text)

N = len(docs)
average = sum(len(x) for x in docs.values()) / N
df = {w: sum(w in x for x in docs.values()) for w in query}

answer = []
for name, words in docs.items():
    pieces = [name]
    score = 0
    for w in query:
        if w in words:
            p = part(words.count(w), df[w], len(words))
            score += p
            pieces += [w, f"{p:.3f}"]
    if score > 0:
        answer.append((score, pieces))

answer.sort(key=lambda a: -a[0])
for score, pieces in answer:
    print(*pieces, "total", f"{score:.3f}")
