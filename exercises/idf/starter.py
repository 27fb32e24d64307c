import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


query, *lines = sys.stdin.read().splitlines()
documents = []
for line in lines:
    _, _, text = line.partition(" ")
    documents.append(tokenize(text))

# For each distinct query word, count the documents that hold it.
# Print the word, that count and the idf.
