import re
from collections import Counter


def checked_lines(text: str) -> list[str]:
    lines = text.removesuffix("\n").split("\n")
    for number, line in enumerate(lines, start=1):
        assert line.strip(), f"Line {number} is blank."
        assert line.isprintable(), f"Line {number} has a tab or another unprintable character."
        assert line == line.strip(), f"Line {number} starts or ends with a space."
    return lines


def check_documents(lines: list[str]) -> None:
    assert lines, "The input needs at least one document."
    for doc_id, count in Counter(line.split()[0] for line in lines).items():
        assert count == 1, f"The id {doc_id} is used by more than one document."


def validate(text: str) -> None:
    stop_line, *documents = checked_lines(text)
    for word in stop_line.split():
        assert re.fullmatch(r"[a-z0-9]+", word), f'The stop word "{word}" is not a lower-case word.'
    check_documents(documents)
