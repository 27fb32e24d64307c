"""This course's BM25, ready to import."""

import math
import re

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def scores(query: str, documents: dict[str, str]) -> dict[str, float]:
    """The score of each document that holds a word of the query, by its id."""
    words = {doc_id: tokenize(text) for doc_id, text in documents.items()}
    total_length = sum(map(len, words.values()))

    found: dict[str, float] = {}
    for term in dict.fromkeys(tokenize(query)):
        holders = [doc_id for doc_id in words if term in words[doc_id]]
        idf = math.log(1 + (len(words) - len(holders) + 0.5) / (len(holders) + 0.5))
        for doc_id in holders:
            tf = words[doc_id].count(term)
            norm = 1 - B + B * len(words[doc_id]) * len(words) / total_length
            found[doc_id] = found.get(doc_id, 0) + idf * tf * (K1 + 1) / (tf + K1 * norm)
    return found
