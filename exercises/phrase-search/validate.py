import re
from collections import Counter

MOST_LINES = 50  # of documents, and of queries
LONGEST_DOCUMENT = 60
LONGEST_PHRASE = 20


def checked_lines(text: str) -> list[str]:
    lines = text.removesuffix("\n").split("\n")
    for number, line in enumerate(lines, start=1):
        assert line.strip(), f"Line {number} is blank."
        assert line.isprintable(), f"Line {number} has a tab or another unprintable character."
        assert line == line.strip(), f"Line {number} starts or ends with a space."
    return lines


def check_size(lines: list[str], name: str, most_words: int) -> None:
    assert len(lines) <= MOST_LINES, f"The input may have at most {MOST_LINES} {name}."
    for line in lines:
        _, _, text = line.partition(" ")
        words = re.findall(r"[a-z0-9]+", text.lower())
        assert len(words) <= most_words, f"The {name} may have at most {most_words} words each."


def check_documents(lines: list[str]) -> None:
    assert lines, "The input needs at least one document."
    for doc_id, count in Counter(line.split()[0] for line in lines).items():
        assert count == 1, f"The id {doc_id} is used by more than one document."


def check_queries(lines: list[str]) -> None:
    assert lines, "The input needs at least one query."
    for line in lines:
        gap, _, phrase = line.partition(" ")
        assert re.fullmatch(r"[1-9]?[0-9]", gap), f'"{line}" must start with a gap from 0 to 99.'
        assert re.search(r"[a-z0-9]", phrase.lower()), f'"{line}" needs a word after the gap.'


def validate(text: str) -> None:
    lines = checked_lines(text)
    assert lines.count("---") == 1, "The input needs exactly one line that is just ---."
    separator = lines.index("---")
    check_documents(lines[:separator])
    check_queries(lines[separator + 1 :])
    check_size(lines[:separator], "documents", LONGEST_DOCUMENT)
    check_size(lines[separator + 1 :], "phrases", LONGEST_PHRASE)
