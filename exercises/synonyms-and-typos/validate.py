import re
from collections import Counter

from legal import checked_ids, checked_lines, tokenize


def check_groups(lines: list[str]) -> None:
    for line in lines:
        assert len(line.split()) >= 2, f'The synonym group "{line}" needs a second word.'
    for word, count in Counter(" ".join(lines).split()).items():
        assert re.fullmatch(r"[a-z0-9]+", word), f'The synonym "{word}" is not a lower-case word.'
        assert count == 1, f'The word "{word}" appears more than once in the synonym groups.'


def check_queries(lines: list[str]) -> None:
    assert lines, "The input needs at least one query."
    for line in lines:
        assert tokenize(line), f'The query "{line}" has no words.'


def validate(text: str) -> None:
    lines = checked_lines(text)
    separators = [i for i, line in enumerate(lines) if line == "---"]
    assert len(separators) == 2, "The input needs exactly two lines that are just ---."
    first, second = separators
    checked_ids(lines[:first])
    check_groups(lines[first + 1 : second])
    check_queries(lines[second + 1 :])
