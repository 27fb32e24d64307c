from itertools import accumulate, pairwise

BASE = 128
MARK = 128  # added to a number's last byte


def to_gaps(postings: list[int]) -> list[int]:
    # With -1 in front, this also refuses a negative first id.
    if any(after <= before for before, after in pairwise([-1, *postings])):
        raise ValueError("ids must increase, from 0 up")
    return [after - before for before, after in pairwise([0, *postings])]


def from_gaps(gaps: list[int]) -> list[int]:
    return list(accumulate(gaps))


def encode_number(number: int) -> bytes:
    if number < 0:
        raise ValueError("the code has no negative numbers")
    digits = [number % BASE + MARK]
    while number >= BASE:
        number //= BASE
        digits.append(number % BASE)
    return bytes(reversed(digits))


def encode(postings: list[int]) -> bytes:
    return b"".join(encode_number(gap) for gap in to_gaps(postings))


def decode(data: bytes) -> list[int]:
    if data and data[-1] < MARK:
        raise ValueError("the data ends in the middle of a number")
    gaps = []
    number = 0
    for byte in data:
        number = number * BASE + byte % MARK
        if byte >= MARK:
            gaps.append(number)
            number = 0
    return from_gaps(gaps)
