import re

from legal import checked_ids, checked_lines

NUMBER = r"[0-9]+(\.[0-9]{1,3})?"


def validate(text: str) -> None:
    # No part or score sits on a rounding boundary: each is either 0 or irrational.
    lines = checked_lines(text)
    assert len(lines) >= 3, "The input needs k1 and b, a query line and at least one document."
    assert re.fullmatch(f"{NUMBER} {NUMBER}", lines[0]), (
        "The first line must be k1, a space and b, such as 1.2 0.75, with up to three decimals."
    )
    k1, b = map(float, lines[0].split())
    assert k1 <= 10, "k1 must be from 0 to 10."
    assert b <= 1, "b must be from 0 to 1."
    checked_ids(lines[2:])
