def to_gaps(postings: list[int]) -> list[int]:
    return []


def from_gaps(gaps: list[int]) -> list[int]:
    return []


def encode_number(number: int) -> bytes:
    return b""


def encode(postings: list[int]) -> bytes:
    return b""


def decode(data: bytes) -> list[int]:
    return []
