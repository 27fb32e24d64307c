def count_hits(ranking: list[str], relevant: set[str]) -> int:
    hits = [doc_id for doc_id in ranking if doc_id in relevant]
    return len(hits)


def share(part: float, whole: int) -> float:
    return part / whole if whole else 0.0


def precision(ranking: list[str], relevant: set[str]) -> float:
    return share(count_hits(ranking, relevant), len(ranking))


def recall(ranking: list[str], relevant: set[str]) -> float:
    return share(count_hits(ranking, relevant), len(relevant))


def precision_at(k: int, ranking: list[str], relevant: set[str]) -> float:
    return count_hits(ranking[:k], relevant) / k


def average_precision(ranking: list[str], relevant: set[str]) -> float:
    found = 0
    total = 0.0
    for rank, doc_id in enumerate(ranking, start=1):
        if doc_id in relevant:
            found += 1
            precision_here = found / rank
            total += precision_here
    return share(total, len(relevant))
