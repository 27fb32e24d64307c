import math
import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def explain(
    query: str, documents: dict[str, list[str]], k1: float, b: float
) -> dict[str, dict[str, float]]:
    """Find, for every document, the part that each query word adds to its score."""
    total = len(documents)
    average = sum(len(words) for words in documents.values()) / total
    terms = dict.fromkeys(tokenize(query))  # each word once, in the query's order

    parts = {doc_id: dict.fromkeys(terms, 0.0) for doc_id in documents}
    for term in terms:
        matches = {doc_id: words for doc_id, words in documents.items() if term in words}
        n = len(matches)
        idf = math.log(1 + (total - n + 0.5) / (n + 0.5))
        for doc_id, words in matches.items():
            tf = words.count(term)
            norm = 1 - b + b * len(words) / average
            parts[doc_id][term] = idf * tf * (k1 + 1) / (tf + k1 * norm)
    return parts


def main() -> None:
    settings, query, *lines = sys.stdin.read().splitlines()
    k1, b = map(float, settings.split())
    documents = {}
    for line in lines:
        doc_id, _, text = line.partition(" ")
        documents[doc_id] = tokenize(text)

    parts = explain(query, documents, k1, b)
    scores = {doc_id: sum(parts[doc_id].values()) for doc_id in documents}
    ranking = sorted(scores.items(), key=lambda item: item[1], reverse=True)
    for doc_id, score in ranking:
        if score > 0:
            columns = [f"{term} {part:.3f}" for term, part in parts[doc_id].items()]
            print(doc_id, *columns, f"total {score:.3f}")


main()
