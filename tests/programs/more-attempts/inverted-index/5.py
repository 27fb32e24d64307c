import sys
import re

lines = sys.stdin.read().splitlines()
separator = lines.index("---")
documents, queries = lines[:separator], lines[separator + 1 :]

index: dict[str, set[str]] = {}
for line in documents:
    doc_id, _, text = line.partition(" ")
    # Add the words of the text to the index.
    for w in re.findall("[a-z0-9]+", line.lower()):
        if w in index:
            index[w].add(doc_id)
        else:
            index[w] = {doc_id}

for query in queries:
    # Find the documents that hold every word of the query.
    qwords = set(re.findall("[a-z0-9]+", query.lower()))
    votes = {}
    for w in qwords:
        for d in index.get(w, []):
            votes[d] = votes.get(d, 0) + 1
    good = [d for d in votes if votes[d] == len(qwords)]
    good.sort(key=str.lower)
    if good == []:
        good = ["none"]
    print(f"{query}:", *good)
