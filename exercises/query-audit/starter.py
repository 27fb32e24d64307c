import re
import sys

K1 = 1.2
B = 0.75
GROUPS = ["exact-token", "shared-keyword", "paraphrase"]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

documents: dict[str, list[str]] = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

for number, line in enumerate(lines[separator + 1 :], start=1):
    group, _, rest = line.partition(" ")
    right_id, _, query = rest.partition(" ")
    # Score the documents and find the rank of the right one.
    print(f"{number}: rank none top 0.000")

# Print the three groups, the all-zero count and the rescued queries.
