import re
import sys

lines = sys.stdin.read().splitlines()
separator = lines.index("---")
documents, queries = lines[:separator], lines[separator + 1 :]

# For each word, the ids of the documents that hold it.
index: dict[str, set[str]] = {}
for line in documents:
    doc_id, _, text = line.partition(" ")
    for word in re.findall(r"[a-z0-9]+", text.lower()):
        index.setdefault(word, set()).add(doc_id)

for query in queries:
    words = re.findall(r"[a-z0-9]+", query.lower())
    if len(words) == 0:
        print(f"{query}: none")
        continue
    hits = index.get(words[0], set())
    for word in words[1:]:
        hits &= index.get(word, set())
    if hits:
        print(f"{query}:", " ".join(sorted(hits)))
    else:
        print(f"{query}: none")
