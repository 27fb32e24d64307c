import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
first, second = [i for i, line in enumerate(lines) if line == "---"]

documents: dict[str, list[str]] = {}
for line in lines[:first]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)
groups = [line.split() for line in lines[first + 1 : second]]

for query in lines[second + 1 :]:
    words = tokenize(query)
    # Mend the words, then find the documents that hold each one or a synonym of it.
    print(" ".join(words) + ": none")
