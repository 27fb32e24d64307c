import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def find(words, phrase, gap):
    n = len(words)
    m = len(phrase)
    dp = [[False] * n for _ in range(m)]
    for k in range(m - 1, -1, -1):
        for i in range(n):
            if words[i] == phrase[k]:
                if k == m - 1:
                    dp[k][i] = True
                else:
                    dp[k][i] = any(dp[k + 1][i + 1 : i + gap + 1])
    return [i for i in range(n) if dp[0][i]]


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

documents: dict[str, list[str]] = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

for query in lines[separator + 1 :]:
    gap, phrase = int(query[0]), tokenize(query[2:])
    hits = []
    for doc_id in sorted(documents.keys()):
        positions = find(documents[doc_id], phrase, gap)
        if positions != []:
            hits.append(doc_id + "@" + ",".join([str(p) for p in positions]))
    if hits == []:
        print(f"{query}: none")
    else:
        print(f"{query}:", " ".join(hits))
