import re

# Programs disagree on whether these end a line or separate fields.
ODD_CHARACTER = re.compile(r"[^\S \n]|[\x00-\x08\x0e-\x1f\x7f\ufeff]")


def validate(text: str) -> None:
    assert not ODD_CHARACTER.search(text), "Use plain spaces, and no tabs or control characters."
    lines = text.splitlines()
    for number, line in enumerate(lines, start=1):
        assert line.strip(), f"Line {number} is blank."
        assert line == line.strip(), f"Line {number} starts or ends with a space."

    assert "---" in lines, "A line that is exactly --- must follow the documents."
    separator = lines.index("---")
    assert separator > 0, "There must be at least one document before the --- line."
    assert lines[separator + 1 :], "There must be at least one query after the --- line."

    seen: set[str] = set()
    for line in lines[:separator]:
        doc_id = line.partition(" ")[0]
        assert re.match("[A-Za-z0-9]", doc_id), f"The id {doc_id} must start with A-Z, a-z or 0-9."
        assert doc_id not in seen, f"The id {doc_id} is used twice."
        seen.add(doc_id)
