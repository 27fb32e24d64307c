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


def check_groups(lines: list[str]) -> None:
    for line in lines:
        assert len(line.split()) >= 2, f'The synonym group "{line}" needs a second word.'
    for word, count in Counter(" ".join(lines).split()).items():
        assert re.fullmatch(r"[a-z0-9]+", word), f'The synonym "{word}" is not a lower-case word.'
        assert count == 1, f'The word "{word}" appears more than once in the synonym groups.'


def check_queries(lines: list[str]) -> None:
    assert lines, "The input needs at least one query."
    for line in lines:
        assert re.search(r"[a-z0-9]", line.lower()), f'The query "{line}" has no words.'


def validate(text: str) -> None:
    lines = checked_lines(text)
    separators = [i for i, line in enumerate(lines) if line == "---"]
    assert len(separators) == 2, "The input needs exactly two lines that are just ---."
    first, second = separators
    check_documents(lines[:first])
    check_groups(lines[first + 1 : second])
    check_queries(lines[second + 1 :])
