import re
import sys
from collections import defaultdict

RULES = [("sses", "ss"), ("ies", "y"), ("ss", "ss"), ("s", ""), ("ing", ""), ("ed", "")]
SHORTEST_STEM = 3


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def stem(word: str) -> str:
    if not word.isalpha():
        return word
    for ending, replacement in RULES:
        result = word.removesuffix(ending) + replacement
        if word.endswith(ending) and len(result) >= SHORTEST_STEM:
            return result
    return word


def main() -> None:
    stop_words = set(input().split())
    sources: defaultdict[str, set[str]] = defaultdict(set)

    for line in sys.stdin.read().splitlines():
        doc_id, _, text = line.partition(" ")
        words = [word for word in tokenize(text) if word not in stop_words]
        print(doc_id, *map(stem, words))
        for word in words:
            sources[stem(word)].add(word)

    print("---")
    for term in sorted(sources):
        if len(sources[term]) > 1:
            print(f"{term}:", *sorted(sources[term]))


main()
