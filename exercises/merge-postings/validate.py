from itertools import pairwise

from legal import try_statements


def check_postings(ids: object) -> None:
    assert isinstance(ids, list), "Postings must be a list."
    assert all(type(n) is int and n >= 0 for n in ids), "Ids must be whole numbers, from 0 up."
    for before, after in pairwise(ids):
        assert before < after, f"Postings must increase, but {after} follows {before}."


def merge_all(lists: object, /) -> list[int]:
    assert isinstance(lists, list), "intersect_all takes a list of lists."
    for ids in lists:
        check_postings(ids)
    return []


def merge(left: object, right: object, /) -> list[int]:
    return merge_all([left, right])


def validate(text: str) -> None:
    try_statements(text, intersect=merge, union=merge, difference=merge, intersect_all=merge_all)
