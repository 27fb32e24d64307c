import re

# Programs disagree on whether these end a line.
ODD_CHARACTER = re.compile(r"[^\S \n]|[\x00-\x08\x0e-\x1f\x7f\ufeff]")


def validate(text: str) -> None:
    assert not ODD_CHARACTER.search(text), "Use plain spaces, and no tabs or control characters."
    assert text, "The input needs at least one line."
    for number, line in enumerate(text.splitlines(), start=1):
        assert line.strip(), f"Line {number} is blank."
        assert line == line.strip(), f"Line {number} starts or ends with a space."
