"""Expected and actual output side by side, in time that grows no faster than the output."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, zip_longest
from os.path import commonprefix

from drillpad.judge.text.compare import (
    normal_lines,
    rules_for,
    same_line,
    same_word,
    spacing_counts,
    split_lines,
    with_ties_like,
)
from drillpad.model.reports import Row, Side
from drillpad.model.task import Rules

_CONTEXT = 2
_WINDOW = 40
_MOST_DIFFERENCES = 60
_LINE_CHARACTERS = 400
_SHOWN_CHARACTERS = 20_000
_TOKEN = re.compile(r"[ \t]+|[^ \t]+")

Part = tuple[str, bool]
"""Text, and whether it is marked as differing."""
Pair = tuple[int | None, int | None]
_JOINERS = "\u200c\u200d"


def clip(text: str, most: int = _SHOWN_CHARACTERS) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}\n…\n{text[-most // 2 :]}"


def visible(text: str) -> str:
    """Spell out the characters that show as nothing, or that a terminal would obey."""
    return text if text.isprintable() else "".join(map(_visible_character, text))


def readable(text: str) -> str:
    """Like `visible`, for names and prose: any language's spaces and joiners stay."""
    if text.isprintable():
        return text
    return "".join(
        c if c in _JOINERS or unicodedata.category(c) == "Zs" else visible(c) for c in text
    )


def _visible_character(character: str) -> str:
    code = ord(character)
    if character.isprintable() or unicodedata.category(character) == "Cn":
        return character
    if code < 32:
        return chr(0x2400 + code)
    return f"⟨byte {code & 0xFF:02X}⟩" if 0xDC80 <= code <= 0xDCFF else f"⟨U+{code:04X}⟩"


def _reflow(expected: str, actual: str) -> str:
    """Where line breaks do not count, give the actual words the expected lines."""
    words = iter(actual.split())
    lines = [" ".join(islice(words, len(line.split()))) for line in expected.rstrip().split("\n")]
    return "\n".join([*lines, " ".join(words)])


def _resync(wanted: list[str], given: list[str]) -> tuple[int, int]:
    """How many lines of each come before the nearest line that they share."""
    first_at = {line: at for at, line in reversed(list(enumerate(given)))}
    shared = [(at, first_at[line]) for at, line in enumerate(wanted) if line in first_at]
    return min(shared, key=sum, default=(len(wanted), len(given)))


def _align(
    wanted: list[str], given: list[str], rules: Rules
) -> Iterator[tuple[int, int, int] | Pair]:
    """Runs of equal lines as (expected start, actual start, length), and pairs that differ."""
    i = j = 0
    while i < len(wanted) or j < len(given):
        run, longest = 0, min(len(wanted) - i, len(given) - j)
        while run < longest and same_line(wanted[i + run], given[j + run], rules):
            run += 1
        if run:
            yield i, j, run
            i, j = i + run, j + run
            continue
        skipped, added = _resync(wanted[i : i + _WINDOW], given[j : j + _WINDOW])
        if skipped == added:
            skipped = added = 1
        yield from zip_longest(range(i, i + skipped), range(j, j + added))
        i, j = i + skipped, j + added


def _mark_word(word: str, other: str) -> list[Part]:
    start = len(commonprefix([word, other]))
    end = len(word) - len(commonprefix([word[start:][::-1], other[start:][::-1]]))
    if start == end or not (word[:1] == other[:1] or word[-1:] == other[-1:]):
        return [(word, True)]
    return [(word[:start], False), (word[start:end], True), (word[end:], False)]


def _mark_lines(expected: str, actual: str, rules: Rules) -> tuple[list[Part], list[Part]]:
    start = max(0, len(commonprefix([expected, actual])) - _LINE_CHARACTERS // 4)
    if max(len(expected), len(actual)) <= _LINE_CHARACTERS:
        start = 0
    tokens = [_TOKEN.findall(_clip(line, start)) for line in (expected, actual)]
    keys = [
        [t if spacing_counts(rules) or t.strip(" \t") else " " for t in side] for side in tokens
    ]
    left: list[Part] = []
    right: list[Part] = []
    for tag, i, i_end, j, j_end in SequenceMatcher(None, keys[0], keys[1], False).get_opcodes():
        one, other = "".join(tokens[0][i:i_end]), "".join(tokens[1][j:j_end])
        if tag == "equal" or same_word(one, other, rules):
            left.append((one, False))
            right.append((other, False))
        elif i_end - i == j_end - j == 1:
            left += _mark_word(one, other)
            right += _mark_word(other, one)
        else:
            left.append((one, True))
            right.append((other, True))
    return left, right


def _clip(line: str, start: int = 0) -> str:
    end = start + _LINE_CHARACTERS
    return ("…" if start else "") + line[start:end] + ("…" if len(line) > end else "")


def _side(at: int, parts: list[Part]) -> Side:
    def shown(text: str, marked: bool) -> str:
        if marked and not text.isascii():
            text = "".join(f"⟨U+{ord(c):04X}⟩" if unicodedata.combining(c) else c for c in text)
        return visible(text.replace(" ", "·") if marked and not text.strip(" ") else text)

    return Side(at + 1, [(shown(text, marked), marked) for text, marked in parts if text])


def diff(expected: str, actual: str, rules: Rules) -> list[Row]:
    rules = rules_for(expected, rules)
    if rules.layout == "words":
        actual = _reflow(expected, actual)
    in_order, given = normal_lines(expected, rules), normal_lines(actual, rules)
    wanted = with_ties_like(in_order, given, rules)
    printed, right = split_lines(expected, rules), split_lines(actual, rules)
    left = [printed[at] if line == in_order[at] else line for at, line in enumerate(wanted)]

    def whole(lines: list[str], at: int, marked: bool) -> Side:
        return _side(at, [(_clip(lines[at]), marked)])

    def equal(i: int, j: int, length: int) -> list[Row]:
        def same(offsets: range) -> list[Row]:
            return [
                Row("same", whole(left, i + k, False), whole(right, j + k, False)) for k in offsets
            ]

        if length <= 2 * _CONTEXT + 4:
            return same(range(length))
        fold = Row("fold", count=length - 2 * _CONTEXT)
        return [*same(range(_CONTEXT)), fold, *same(range(length - _CONTEXT, length))]

    def differing(i: int | None, j: int | None) -> Row:
        if i is None or j is None:
            missing = None if i is None else whole(left, i, True)
            extra = None if j is None else whole(right, j, True)
            return Row("missing" if missing else "extra", missing, extra)
        one, other = _mark_lines(left[i], right[j], rules)
        return Row("changed", _side(i, one), _side(j, other))

    rows: list[Row] = []
    differences = 0
    for step in _align(wanted, given, rules):
        if len(step) == 3:
            rows += equal(*step)
        elif (differences := differences + 1) > _MOST_DIFFERENCES:
            i, j = step
            remaining = len(left) - i if i is not None else len(right) - (j or 0)
            return [*rows, Row("more", count=remaining)]
        else:
            rows.append(differing(*step))
    return rows
