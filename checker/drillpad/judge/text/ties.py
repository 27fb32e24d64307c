"""Lines of a ranking that have the same score may come in any order."""

import re
from collections.abc import Iterator
from itertools import groupby

from drillpad.judge.text.numbers import is_pointed, unwrapped

_WORD = re.compile(r"\S+")
_RANK = re.compile(r"[#(\[]?([0-9]{1,9})[.):\],]?")
_RANK_COLUMNS = 4


def _score(line: str) -> re.Match[str] | None:
    """The last word that is a number with a point, whatever punctuation is around it."""
    words = reversed(list(_WORD.finditer(line)))
    return next((word for word in words if is_pointed(unwrapped(word[0])[1])), None)


def has_score(line: str) -> bool:
    return _score(line) is not None


def _without_score(line: str) -> str:
    score = _score(line)
    return line[: score.start()] + line[score.end() :] if score else line


def _ties(lines: list[str]) -> Iterator[range]:
    start = 0
    for score, tied in groupby(lines, lambda line: (found := _score(line)) and found[0]):
        size = len(list(tied))
        if score and size > 1:
            yield range(start, start + size)
        start += size


def _counts_places(rows: list[list[str]], column: int) -> bool:
    previous = 0
    for words in rows:
        # A rank, a score and whatever is ranked make three words.
        rank = _RANK.fullmatch(words[column]) if len(words) > max(column, 2) else None
        if not rank or int(rank[1]) not in (1, previous + 1):
            return False
        previous = int(rank[1])
    return True


def _rank_column(lines: list[str]) -> int | None:
    """Which of the first few words goes 1, 2, 3 down each ranking, if any does."""
    rows = [line.split() for line in lines if has_score(line)]
    columns = (at for at in range(_RANK_COLUMNS) if _counts_places(rows, at))
    return max(columns, key=lambda at: len({words[at] for words in rows}), default=None)


def _split_rank(line: str, column: int | None) -> tuple[str, str, str]:
    """What precedes the rank, the rank with the spacing that aligns it, and the rest."""
    match = column is not None and re.fullmatch(rf"((?:\s*\S+){{{column}}})(\s*\S+\s*)(.*)", line)
    return (match[1], match[2], match[3]) if match else ("", "", line)


def _subject(line: str, column: int | None) -> str:
    before, _, after = _split_rank(line, column)
    return before + _without_score(after)


def _moved(line: str, into: str, column: int | None) -> str:
    """A line takes the rank of the place that it moves into."""
    before, _, after = _split_rank(line, column)
    return before + _split_rank(into, column)[1] + after


def _arranged(tied: list[str], chosen: list[str], column: int | None) -> list[str]:
    unplaced: dict[str, list[int]] = {}
    for at in reversed(range(len(tied))):
        unplaced.setdefault(_subject(tied[at], column), []).append(at)
    matches = (unplaced.get(_subject(line, column)) for line in chosen)
    placed = [match.pop() if match else None for match in matches]
    placed += [None] * (len(tied) - len(placed))
    rest = iter(sorted(set(range(len(tied))) - set(placed)))
    order = [next(rest) if at is None else at for at in placed]
    return [_moved(tied[at], place, column) for at, place in zip(order, tied, strict=True)]


def _differing_part(expected: list[str], actual: list[str]) -> slice:
    """Lines before and after it are in place, and finding their scores would be slow."""
    differing = [at for at, line in enumerate(expected) if actual[at : at + 1] != [line]]
    return slice(differing[0], differing[-1] + 1) if differing else slice(0, 0)


def in_chosen_order(expected: list[str], actual: list[str]) -> list[str]:
    """The expected lines, with each tie in the order that the program chose."""
    lines = list(expected)
    part = _differing_part(expected, actual)
    ties = [slice(part.start + tie.start, part.start + tie.stop) for tie in _ties(expected[part])]
    ties = [tie for tie in ties if expected[tie] != actual[tie]]
    column = _rank_column(expected) if ties else None
    for tie in ties:
        lines[tie] = _arranged(expected[tie], actual[tie], None)
        if column is not None and lines[tie] != actual[tie]:
            lines[tie] = _arranged(expected[tie], actual[tie], column)
    return lines


def in_sorted_order(lines: list[str]) -> list[str]:
    """One order for all outputs that differ only in their ties."""
    ordered, ties = list(lines), list(_ties(lines))
    column = _rank_column(lines) if ties else None
    for tie in ties:
        tied = lines[tie.start : tie.stop]
        chosen = sorted(tied, key=lambda line: _subject(line, column))
        ordered[tie.start : tie.stop] = _arranged(tied, chosen, column)
    return ordered
