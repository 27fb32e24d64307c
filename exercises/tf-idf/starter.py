import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


query, *lines = sys.stdin.read().splitlines()
documents: dict[str, list[str]] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

# For each distinct query word, find its idf and add tf * idf to each document's score.
# Print the scores above 0, highest first.
