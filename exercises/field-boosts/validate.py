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
    lines = checked_lines(text)
    boost, documents = lines[0], lines[2:]
    assert re.fullmatch(r"[0-9]+(\.[0-9]+)?", boost), "The first line must be a number like 2.5."
    assert 0.1 <= float(boost) <= 100, "The boost must be from 0.1 to 100."
    check_documents(documents)
    for line in documents:
        doc_id, _, fields = line.partition(" ")
        assert "|" not in doc_id, f'The line "{line}" must start with an id that has no | in it.'
        assert "|" in fields, f"Document {doc_id} needs a | between its title and its body."
