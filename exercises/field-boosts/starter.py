import re
import sys

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


boost = float(input())
query = tokenize(input())

titles: dict[str, list[str]] = {}
bodies: dict[str, list[str]] = {}
for line in sys.stdin.read().splitlines():
    doc_id, _, text = line.partition(" ")
    title, _, body = text.partition("|")
    titles[doc_id] = tokenize(title)
    bodies[doc_id] = tokenize(body)

# Merge the fields of each document, score it, and print the matches from best to worst.
