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

# For each document, keep the part of every distinct query word.
# Print the documents that score above 0, highest first, with their parts and total.
