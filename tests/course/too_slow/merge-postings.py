"""Asks `in` of a list for every id."""


def intersect(left, right):
    return [number for number in left if number in right]


def difference(left, right):
    return [number for number in left if number not in right]


def union(left, right):
    merged = list(left)
    for number in difference(right, left):
        merged.insert(sum(other < number for other in merged), number)
    return merged


def intersect_all(lists):
    found = list(lists[0]) if lists else []
    for postings in lists[1:]:
        found = intersect(found, postings)
    return found
