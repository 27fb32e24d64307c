import math
import re
import sys
from collections import defaultdict

K1 = 1.2
B = 0.75

Frequencies = dict[str, float]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def merge_fields(title: str, body: str, boost: float) -> Frequencies:
    frequencies: Frequencies = defaultdict(float)
    for word in tokenize(title):
        frequencies[word] += boost
    for word in tokenize(body):
        frequencies[word] += 1
    return frequencies


def bm25(query: str, documents: dict[str, Frequencies]) -> dict[str, float]:
    lengths = {doc_id: sum(words.values()) for doc_id, words in documents.items()}
    average_length = sum(lengths.values()) / len(documents)

    scores: dict[str, float] = defaultdict(float)
    for term in set(tokenize(query)):
        holders = [doc_id for doc_id, words in documents.items() if term in words]
        idf = math.log(1 + (len(documents) - len(holders) + 0.5) / (len(holders) + 0.5))
        for doc_id in holders:
            tf = documents[doc_id][term]
            norm = 1 - B + B * lengths[doc_id] / average_length
            scores[doc_id] += idf * tf * (K1 + 1) / (tf + K1 * norm)
    return scores


def main() -> None:
    boost = float(input())
    query = input()
    documents = {}
    for line in sys.stdin.read().splitlines():
        doc_id, _, text = line.partition(" ")
        title, _, body = text.partition("|")
        documents[doc_id] = merge_fields(title, body, boost)

    scores = bm25(query, documents)
    for doc_id in sorted(scores, key=lambda doc_id: -scores[doc_id]):
        print(f"{doc_id} {scores[doc_id]:.3f}")


main()
