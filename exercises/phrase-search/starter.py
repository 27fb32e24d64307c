import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

documents: dict[str, list[str]] = {}
for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    documents[doc_id] = tokenize(text)

for query in lines[separator + 1 :]:
    gap_text, _, phrase_text = query.partition(" ")
    gap, phrase = int(gap_text), tokenize(phrase_text)
    # Find every position at which the phrase starts.
    print(f"{query}: none")
