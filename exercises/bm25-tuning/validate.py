import re

# Programs disagree on whether these end a line or separate fields.
ODD_CHARACTER = re.compile(r"[^\S \n]|[\x00-\x08\x0e-\x1f\x7f\ufeff]")
NUMBER = r"[0-9]+(\.[0-9]{1,3})?"


def validate(text: str) -> None:
    # No part or score sits on a rounding boundary: each is either 0 or irrational.
    assert not ODD_CHARACTER.search(text), "Use plain spaces, and no tabs or control characters."
    lines = text.splitlines()
    for number, line in enumerate(lines, start=1):
        assert line.strip(), f"Line {number} is blank."
        assert line == line.strip(), f"Line {number} starts or ends with a space."
    assert len(lines) >= 3, "The input needs k1 and b, a query line and at least one document."

    assert re.fullmatch(f"{NUMBER} {NUMBER}", lines[0]), (
        "The first line must be k1, a space and b, such as 1.2 0.75, with up to three decimals."
    )
    k1, b = map(float, lines[0].split())
    assert k1 <= 10, "k1 must be from 0 to 10."
    assert b <= 1, "b must be from 0 to 1."

    seen: set[str] = set()
    for line in lines[2:]:
        doc_id = line.partition(" ")[0]
        assert doc_id not in seen, f"The id {doc_id} is used twice."
        seen.add(doc_id)
