import re
from operator import sub


class BadInput(ValueError):
    pass


def to_gaps(ids: list[int]) -> list[int]:
    if ids != sorted({n for n in ids if n >= 0}):
        raise BadInput(ids)
    return ids[:1] + list(map(sub, ids[1:], ids))


def from_gaps(steps: list[int]) -> list[int]:
    return [sum(steps[: end + 1]) for end in range(len(steps))]


def encode_number(n: int) -> bytes:
    if n < 0:
        raise BadInput(n)
    bits = f"{n:b}"
    *first, last = re.findall(".{7}", "0" * (-len(bits) % 7) + bits)
    return bytes(int(group, 2) for group in [*first, "1" + last])


def encode(ids: list[int]) -> bytes:
    return b"".join(map(encode_number, to_gaps(ids)))


def decode(code: bytes) -> list[int]:
    numbers = re.findall(rb"[\x00-\x7f]*[\x80-\xff]", code)
    if b"".join(numbers) != code:
        raise BadInput(code)
    return from_gaps([int("".join(f"{byte:08b}"[1:] for byte in n), 2) for n in numbers])
