import math
from collections import Counter, defaultdict

from legal import checked_ids, documents_and_queries, tokenize


def check_queries(lines: list[str], doc_ids: set[str]) -> None:
    for line in lines:
        judged, bar, _ = line.partition("|")
        relevant = judged.split()
        assert bar and relevant, f'"{line}" must start with at least one id and then a |.'
        assert len(set(relevant)) == len(relevant), f'"{line}" names a document twice.'
        for doc_id in relevant:
            assert doc_id in doc_ids, f'"{line}" names {doc_id}, which is not a document.'


def means(documents: list[str], queries: list[str]) -> dict[str, float]:
    postings: dict[str, list[str]] = defaultdict(list)
    lengths = {}
    for line in documents:
        doc_id, _, text = line.partition(" ")
        words = tokenize(text)
        lengths[doc_id] = len(words)
        for word in words:
            postings[word].append(doc_id)
    average_length = sum(lengths.values()) / len(documents)

    totals = {"MRR": 0.0, "nDCG@10": 0.0}
    for line in queries:
        judged, _, query = line.partition("|")
        scores: dict[str, float] = defaultdict(float)
        for term in set(tokenize(query)):
            holders = Counter(postings[term])
            idf = math.log((len(documents) + 1) / (len(holders) + 0.5))
            for doc_id, tf in holders.items():
                damping = 1.2 * (0.25 + 0.75 * lengths[doc_id] / average_length)
                scores[doc_id] += idf * tf * 2.2 / (tf + damping)
        top = sorted((-round(score, 3), doc_id) for doc_id, score in scores.items())[:10]
        relevant = judged.split()
        hits = [rank for rank, (_, doc_id) in enumerate(top, start=1) if doc_id in relevant]
        ideal = sum(1 / math.log2(rank + 2) for rank in range(min(len(relevant), 10)))
        totals["MRR"] += 1 / hits[0] if hits else 0
        totals["nDCG@10"] += sum(1 / math.log2(rank + 1) for rank in hits) / ideal
    return {name: total / len(queries) for name, total in totals.items()}


def validate(text: str) -> None:
    documents, queries = documents_and_queries(text)
    doc_ids = checked_ids(documents)
    assert not any("|" in doc_id for doc_id in doc_ids), "A document's id may not hold a |."
    check_queries(queries, doc_ids)

    for name, mean in means(documents, queries).items():
        assert abs(mean * 10_000 % 1 - 0.5) > 1e-7, (
            f"{name} would be {mean:.5f}, which can be rounded either way. Add or remove a query."
        )
