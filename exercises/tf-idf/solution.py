import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def tf_idf(query: str, documents: dict[str, list[str]]) -> dict[str, float]:
    """Score every document against the query."""
    total = len(documents)
    scores = dict.fromkeys(documents, 0.0)
    terms = dict.fromkeys(tokenize(query))  # each word once, in the query's order
    for term in terms:
        n = sum(term in words for words in documents.values())
        idf = math.log(1 + (total - n + 0.5) / (n + 0.5))
        for doc_id, words in documents.items():
            tf = words.count(term)
            scores[doc_id] += tf * idf
    return scores


def main() -> None:
    query, *lines = sys.stdin.read().splitlines()
    documents = {}
    for line in lines:
        doc_id, _, text = line.partition(" ")
        documents[doc_id] = tokenize(text)

    scores = tf_idf(query, documents)
    ranking = sorted(scores.items(), key=lambda item: item[1], reverse=True)
    for doc_id, score in ranking:
        if score > 0:
            print(f"{doc_id} {score:.3f}")


main()
