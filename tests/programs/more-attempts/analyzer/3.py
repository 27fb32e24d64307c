import re
import sys
from collections import defaultdict


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def stem(word: str) -> str:
    if word.isdigit():
        return word
    table = {"sses": "ss", "ies": "y", "ss": "ss", "s": "", "ing": "", "ed": ""}
    for suffix in table:
        candidate = word.removesuffix(suffix) + table[suffix]
        if word.endswith(suffix) and len(candidate) >= 3:
            return candidate
    return word


stop_words = set(input().split())
origin = defaultdict(set)

for line in sys.stdin.read().splitlines():
    doc_id, _, text = line.partition(" ")
    # Drop the stop words, and remember which words each term came from.
    terms = []
    for word in tokenize(text):
        if word in stop_words:
            continue
        term = stem(word)
        terms.append(term)
        if term != word:
            origin[term].add(word)
    print(doc_id, *terms)

print("---")
for term, words in sorted(origin.items()):
    if len(words) > 1:
        print(f"{term}: {' '.join(sorted(words))}")
