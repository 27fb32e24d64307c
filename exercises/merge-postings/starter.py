def intersect(left: list[int], right: list[int]) -> list[int]:
    return []


def union(left: list[int], right: list[int]) -> list[int]:
    return []


def difference(left: list[int], right: list[int]) -> list[int]:
    return []


def intersect_all(lists: list[list[int]]) -> list[int]:
    return []
