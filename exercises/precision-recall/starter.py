def precision(ranking: list[str], relevant: set[str]) -> float:
    return 0.0


def recall(ranking: list[str], relevant: set[str]) -> float:
    return 0.0


def precision_at(k: int, ranking: list[str], relevant: set[str]) -> float:
    return 0.0


def average_precision(ranking: list[str], relevant: set[str]) -> float:
    return 0.0
