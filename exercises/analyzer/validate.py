import re

from legal import checked_ids, checked_lines


def validate(text: str) -> None:
    stop_line, *documents = checked_lines(text)
    for word in stop_line.split():
        assert re.fullmatch(r"[a-z0-9]+", word), f'The stop word "{word}" is not a lower-case word.'
    checked_ids(documents)
