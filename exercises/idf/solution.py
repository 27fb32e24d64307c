import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def idf(n: int, total: int) -> float:
    """Weigh a word that n out of total documents hold."""
    return math.log(1 + (total - n + 0.5) / (n + 0.5))


def main() -> None:
    query, *lines = sys.stdin.read().splitlines()
    documents = []
    for line in lines:
        _, _, text = line.partition(" ")
        documents.append(tokenize(text))

    terms = dict.fromkeys(tokenize(query))  # each word once, in the query's order
    for term in terms:
        n = sum(term in words for words in documents)
        print(f"{term} {n} {idf(n, len(documents)):.3f}")


main()
