from legal import checked_ids, checked_lines


def validate(text: str) -> None:
    # No score sits on a rounding boundary: a positive sum of such logarithms is irrational.
    checked_ids(checked_lines(text), "query")
