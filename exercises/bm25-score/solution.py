import math
import re
import sys

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def bm25(query: str, texts: dict[str, str]) -> dict[str, float]:
    """Score every document against the query."""
    documents = {doc_id: tokenize(text) for doc_id, text in texts.items()}
    lengths = {doc_id: len(words) for doc_id, words in documents.items()}
    total = len(documents)
    average = sum(lengths.values()) / total

    scores = dict.fromkeys(documents, 0.0)
    terms = dict.fromkeys(tokenize(query))  # each word once, in the query's order
    for term in terms:
        matches = [doc_id for doc_id, words in documents.items() if term in words]
        n = len(matches)
        idf = math.log(1 + (total - n + 0.5) / (n + 0.5))
        for doc_id in matches:
            tf = documents[doc_id].count(term)
            norm = 1 - B + B * lengths[doc_id] / average
            part = idf * tf * (K1 + 1) / (tf + K1 * norm)
            scores[doc_id] += part
    return scores


def main() -> None:
    query, *lines = sys.stdin.read().splitlines()
    texts = {}
    for line in lines:
        doc_id, _, text = line.partition(" ")
        texts[doc_id] = text

    scores = bm25(query, texts)
    ranking = sorted(scores.items(), key=lambda item: item[1], reverse=True)
    for doc_id, score in ranking:
        if score > 0:
            print(f"{doc_id} {score:.3f}")


main()
