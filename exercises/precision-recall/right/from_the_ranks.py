from bisect import bisect_right
from math import fsum


def ranks(found: list[str], wanted: set[str]) -> list[int]:
    return sorted(found.index(doc_id) + 1 for doc_id in wanted.intersection(found))


def precision_at(places: int, found: list[str], wanted: set[str]) -> float:
    return bisect_right(ranks(found, wanted), places) / places


def precision(found: list[str], wanted: set[str]) -> float:
    return precision_at(len(found), found, wanted) if found else 0


def recall(found: list[str], wanted: set[str]) -> float:
    return 1 - len(wanted.difference(found)) / len(wanted) if wanted else 0


def average_precision(found: list[str], wanted: set[str]) -> float:
    return fsum(precision_at(rank, found, wanted) / len(wanted) for rank in ranks(found, wanted))
