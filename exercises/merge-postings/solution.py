def intersect(left: list[int], right: list[int]) -> list[int]:
    both = []
    i = j = 0
    while i < len(left) and j < len(right):
        if left[i] < right[j]:
            i += 1
        elif left[i] > right[j]:
            j += 1
        else:
            both.append(left[i])
            i, j = i + 1, j + 1
    return both


def union(left: list[int], right: list[int]) -> list[int]:
    either = []
    i = j = 0
    while i < len(left) and j < len(right):
        smaller = min(left[i], right[j])
        either.append(smaller)
        if left[i] == smaller:
            i += 1
        if right[j] == smaller:
            j += 1
    rest = left[i:] + right[j:]  # one of the two is empty
    return either + rest


def difference(left: list[int], right: list[int]) -> list[int]:
    kept = []
    j = 0
    for number in left:
        while j < len(right) and right[j] < number:
            j += 1
        if j == len(right) or right[j] != number:
            kept.append(number)
    return kept


def intersect_all(lists: list[list[int]]) -> list[int]:
    # The result is never longer than the list that it starts from.
    shortest = min(lists, key=len, default=[])
    result = shortest
    for postings in lists:
        result = intersect(result, postings)
    return result
