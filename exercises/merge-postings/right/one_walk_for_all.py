from collections.abc import Iterator
from functools import reduce


def walk(a: list[int], b: list[int]) -> Iterator[tuple[int, str]]:
    """Every id, from the largest down, with the side that it is on."""
    a, b = a[:], b[:]
    while a or b:
        if not b or (a and a[-1] > b[-1]):
            yield a.pop(), "left"
        elif not a or b[-1] > a[-1]:
            yield b.pop(), "right"
        else:
            b.pop()
            yield a.pop(), "both"


def keep(a: list[int], b: list[int], *sides: str) -> list[int]:
    return [number for number, side in walk(a, b) if side in sides][::-1]


def intersect(a: list[int], b: list[int]) -> list[int]:
    return keep(a, b, "both")


def union(a: list[int], b: list[int]) -> list[int]:
    return keep(a, b, "left", "both", "right")


def difference(a: list[int], b: list[int]) -> list[int]:
    return keep(a, b, "left")


def intersect_all(many: list[list[int]]) -> list[int]:
    return list(reduce(intersect, many)) if many else []
