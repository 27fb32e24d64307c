import sys

K1 = 1.2
B = 0.75

query, *lines = sys.stdin.read().splitlines()
texts: dict[str, str] = {}
for line in lines:
    doc_id, _, text = line.partition(" ")
    texts[doc_id] = text

# Find the words of each text, and the average length.
# Add up each document's parts, one for each distinct query word that it holds.
# Print the scores above 0, highest first.
