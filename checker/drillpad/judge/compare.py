"""Whether a program's output says what the reference's does."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass

_POINTED = re.compile(r"-?[0-9]+\.[0-9]+")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,9})?")
_BLANKS = re.compile(r"[ \t\f\v]{2,}|[\t\f\v]")
_SPACING = re.compile(r"([ \t\f\v\r]+)")
_NEGATIVE_ZERO = re.compile(r"-(?<![^ \n]-)(?=0\.0+(?![^ \n]))")
_ASCII_LOWER = {letter: letter + 32 for letter in range(ord("A"), ord("Z") + 1)}


@dataclass(frozen=True)
class Rules:
    decimals: int | None = None
    ties: str = "fixed"
    absolute: float | None = None
    relative: float | None = None
    layout: str = "lines"
    ignore_case: bool = False


def _unix_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def split_lines(text: str, rules: Rules) -> list[str]:
    """The lines as they were printed."""
    if rules.layout == "exact":
        return text.split("\n")
    text = _unix_line_ends(text).rstrip(" \t\f\v\n")
    return text.split("\n") if text else []


def normal_lines(text: str, rules: Rules) -> list[str]:
    """The same lines, without the differences that never count."""
    if rules.ignore_case:
        text = text.translate(_ASCII_LOWER)
    if rules.layout != "exact":
        text = _unix_line_ends(text)
        if any(blank in text for blank in ("  ", "\t", "\f", "\v")):
            text = _BLANKS.sub(" ", text)
        text = text.replace(" \n", "\n").replace("\n ", "\n").removeprefix(" ")
    if rules.decimals is not None and "-0." in text:
        text = _NEGATIVE_ZERO.sub("", text)
    return split_lines(text, rules)


def _units(text: str, rules: Rules) -> list[str]:
    lines = normal_lines(text, rules)
    return [w for line in lines for w in line.split(" ") if w] if rules.layout == "words" else lines


def is_pointed(word: str) -> bool:
    return _POINTED.fullmatch(word) is not None


def is_number(word: str) -> bool:
    return len(word) < 400 and _NUMBER.fullmatch(word) is not None


def decimals_in(word: str) -> int:
    return len(word.partition(".")[2])


def rounded(word: str, decimals: int) -> int:
    """Decimal text in units of its last kept decimal, halves away from zero. No float is made."""
    whole, _, fraction = word.lstrip("-").partition(".")
    digits = fraction.ljust(decimals + 1, "0")
    size = int(whole + digits[:decimals]) + (digits[decimals] >= "5")
    return -size if word.startswith("-") else size


def same_word(expected: str, actual: str, rules: Rules) -> bool:
    if expected == actual:
        return True
    if not (is_number(expected) and is_number(actual)):
        return False
    if (decimals := rules.decimals) is not None:
        # A reference that prints just the agreed number of decimals also fixes the form.
        comparable = (
            decimals_in(expected) != decimals and is_pointed(expected) and is_pointed(actual)
        )
        return comparable and rounded(expected, decimals) == rounded(actual, decimals)
    if rules.absolute is None and rules.relative is None:
        return False
    allowed = max(rules.absolute or 0, (rules.relative or 0) * abs(float(expected)))
    return math.isfinite(allowed) and abs(float(expected) - float(actual)) <= allowed


def same_line(expected: str, actual: str, rules: Rules) -> bool:
    if expected == actual:
        return True
    wanted, given = _SPACING.split(expected), _SPACING.split(actual)
    pairs = zip(wanted, given, strict=False)
    return len(wanted) == len(given) and all(same_word(*pair, rules) for pair in pairs)


def _split_score(line: str) -> tuple[str | None, str]:
    """A line's score, and the rest of it."""
    words = line.split(" ")
    for at in reversed(range(len(words))):
        if is_pointed(words[at]):
            return words.pop(at), " ".join(words)
    return None, line


def _ties(lines: list[str], places: Iterable[int], rules: Rules) -> list[list[int]]:
    """Those of `places` that lie in one stretch of equal scores, grouped."""
    groups: list[list[int]] = []
    previous = None
    for at in places if rules.ties == "any-order" else ():
        score = _split_score(lines[at])[0]
        between = lines[groups[-1][-1] + 1 : at] if groups and score == previous else None
        if score and between is not None and all(_split_score(x)[0] == score for x in between):
            groups[-1].append(at)
        else:
            groups.append([at])
        previous = score
    return [group for group in groups if len(group) > 1]


def tie_order(expected: list[str], actual: list[str], rules: Rules) -> list[int]:
    """Indexes of the expected lines, with each tie in the order that the program chose."""
    order = list(range(len(expected)))
    moved = [at for at, line in enumerate(expected) if at >= len(actual) or line != actual[at]]
    for tie in _ties(expected, moved, rules):
        unplaced: dict[str, list[int]] = {}
        for at in tie:
            unplaced.setdefault(_split_score(expected[at])[1], []).append(at)
        matches = (unplaced.get(_split_score(actual[at])[1]) for at in tie if at < len(actual))
        placed = [match.pop() for match in matches if match]
        for at, source in zip(tie, placed + sorted(set(tie) - set(placed)), strict=True):
            order[at] = source
    return order


def agrees(expected: str, actual: str, rules: Rules) -> bool:
    if expected == actual:
        return True
    wanted, given = _units(expected, rules), _units(actual, rules)
    if len(wanted) != len(given):
        return False
    pairs = zip(tie_order(wanted, given, rules), given, strict=True)
    return all(same_line(wanted[at], line, rules) for at, line in pairs)


def canonical(text: str, rules: Rules) -> str:
    """One spelling for outputs that differ only in layout and in the order of ties."""
    lines = _units(text, rules)
    for first, *_, last in _ties(lines, range(len(lines)), rules):
        lines[first : last + 1] = sorted(lines[first : last + 1])
    return "\n".join(lines)
