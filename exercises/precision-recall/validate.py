from legal import try_statements


def measure(ranking: object, relevant: object, /) -> float:
    assert isinstance(ranking, list), "A ranking must be a list."
    assert isinstance(relevant, set), "The relevant ids must be a set. An empty one is set()."
    assert all(isinstance(doc_id, str) for doc_id in [*ranking, *relevant]), "Ids must be strings."
    assert all(ranking) and all(relevant), "An id must not be empty."
    assert len(set(ranking)) == len(ranking), "A ranking must not hold an id twice."
    return 1.0


def precision_at(k: object, ranking: object, relevant: object, /) -> float:
    assert type(k) is int and k >= 1, "k must be a whole number, at least 1."
    return measure(ranking, relevant)


def validate(text: str) -> None:
    try_statements(
        text,
        precision=measure,
        recall=measure,
        precision_at=precision_at,
        average_precision=measure,
    )
