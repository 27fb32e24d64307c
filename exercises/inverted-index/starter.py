import sys

lines = sys.stdin.read().splitlines()
separator = lines.index("---")
documents, queries = lines[:separator], lines[separator + 1 :]

# For each word, the ids of the documents that hold it.
index: dict[str, set[str]] = {}
for line in documents:
    doc_id, _, text = line.partition(" ")
    # Add the words of the text to the index.

for query in queries:
    # Find the documents that hold every word of the query.
    print(f"{query}: none")
