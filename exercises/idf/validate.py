from legal import checked_ids, checked_lines, tokenize


def validate(text: str) -> None:
    # No idf sits on a rounding boundary: the logarithm of a fraction above 1 is irrational.
    query, *documents = checked_lines(text)
    assert tokenize(query), "The query needs at least one word."
    checked_ids(documents)
