"""`intersect` asks `in` of a list for every id."""


def intersect(left, right):
    return [number for number in left if number in right]


def difference(left, right):
    unwanted = dict.fromkeys(right)
    return [number for number in left if number not in unwanted]


def union(left, right):
    left, right, largest_first = list(left), difference(right, left), []
    while left and right:
        largest_first.append((left if left[-1] > right[-1] else right).pop())
    return left + right + largest_first[::-1]


def intersect_all(lists):
    found = list(lists[0]) if lists else []
    for postings in lists[1:]:
        found = difference(found, difference(found, postings))
    return found
