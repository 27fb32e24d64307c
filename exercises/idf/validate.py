import re

# Programs disagree on whether these end a line or separate fields.
ODD_CHARACTER = re.compile(r"[^\S \n]|[\x00-\x08\x0e-\x1f\x7f\ufeff]")


def validate(text: str) -> None:
    # No idf sits on a rounding boundary: the logarithm of a fraction above 1 is irrational.
    assert not ODD_CHARACTER.search(text), "Use plain spaces, and no tabs or control characters."
    lines = text.splitlines()
    for number, line in enumerate(lines, start=1):
        assert line.strip(), f"Line {number} is blank."
        assert line == line.strip(), f"Line {number} starts or ends with a space."
    assert len(lines) >= 2, "The input needs a query line and at least one document."
    assert re.search("[a-z0-9]", lines[0].lower()), "The query needs at least one word."

    seen: set[str] = set()
    for line in lines[1:]:
        doc_id = line.partition(" ")[0]
        assert doc_id not in seen, f"The id {doc_id} is used twice."
        seen.add(doc_id)
