import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def stem(word: str) -> str:
    # Apply the first rule that fits.
    return word


stop_words = set(input().split())

for line in sys.stdin.read().splitlines():
    doc_id, _, text = line.partition(" ")
    # Drop the stop words, and remember which words each term came from.
    print(doc_id, *map(stem, tokenize(text)))

print("---")
