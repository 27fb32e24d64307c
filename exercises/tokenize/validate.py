from legal import checked_lines


def validate(text: str) -> None:
    checked_lines(text)
