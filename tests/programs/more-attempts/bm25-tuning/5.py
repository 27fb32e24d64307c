import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


settings, query, *lines = sys.stdin.read().splitlines()
k1, b = map(float, settings.split())
documents: dict[str, list[str]] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

unique = sorted(set(tokenize(query)))
sizes = [len(t) for t in documents.values() if t]
mean_size = sum(sizes) / len(sizes) if sizes else 0


def explain(tokens):
    info = {}
    for u in unique:
        tf = tokens.count(u)
        if tf == 0:
            info[u] = 0
            continue
        n = len([t for t in documents.values() if u in t])
        idf = math.log(1 + (len(documents) - n + 0.5) / (n + 0.5))
        norm = 1 - b + b * len(tokens) / mean_size
        info[u] = idf * (tf * (k1 + 1)) / (tf + k1 * norm)
    return info


everything = [(i, explain(t)) for i, t in documents.items()]
everything.sort(key=lambda e: sum(e[1].values()), reverse=True)
for i, info in everything:
    total = sum(info.values())
    if total <= 0:
        break
    text = i
    for u in unique:
        text += f" {u} {info[u]:.3f}"
    print(text + f" total {total:.3f}")
