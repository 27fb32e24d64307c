"""An id is printed more than once when its document repeats a word. Each id should appear once."""

import re
import sys

lines = sys.stdin.read().splitlines()
separator = lines.index("---")
index: dict[str, list[str]] = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    for word in re.findall(r"[a-z0-9]+", text.lower()):
        index.setdefault(word, []).append(doc_id)

for query in lines[separator + 1 :]:
    postings = [index.get(word, []) for word in re.findall(r"[a-z0-9]+", query.lower())] or [[]]
    ids = [doc_id for doc_id in postings[0] if all(doc_id in other for other in postings)]
    print(f"{query}:", " ".join(sorted(ids)) or "none")
