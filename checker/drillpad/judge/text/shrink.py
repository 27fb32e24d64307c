"""Makes a failing input smaller, by lines, by words, and then inside words."""

import re
from collections.abc import Callable
from itertools import islice, pairwise

from drillpad.model.steps import Steps

Test = Callable[[str], Steps[bool | None]]
"""Whether an input still fails. None gives up, keeping what has been found."""
_PIECE = re.compile(r"[^\W_]+")
_MOST_PIECES = 8


def _parts_of(word: str) -> list[str]:
    """For `a-b-c`: each piece, then each two that are joined. Numbers and dates stay whole."""
    pieces = list(islice(_PIECE.finditer(word), _MOST_PIECES))
    pairs = [word[one.start() : other.end()] for one, other in pairwise(pieces)]
    parts = dict.fromkeys([*(piece[0] for piece in pieces), *pairs])
    is_quoted = len(pieces) == 1 and word[0] not in "+-."
    return [part for part in parts if part != word and (is_quoted or any(map(str.isalpha, part)))]


class _Shrinker:
    def __init__(self, text: str, test: Test) -> None:
        self.lines = text.removesuffix("\n").split("\n")
        self._ending = "\n" if text.endswith("\n") else ""
        self._test = test
        self._refused: set[str] = set()
        self._gave_up = False

    def text(self, lines: list[str]) -> str:
        return "\n".join(lines) + self._ending if lines else ""

    def _adopt(self, lines: list[str]) -> Steps[bool]:
        text = self.text(lines)
        if self._gave_up or text in self._refused:
            return False
        fails = yield from self._test(text)
        self._gave_up = fails is None
        if fails:
            self.lines = lines
        else:
            self._refused.add(text)
        return bool(fails)

    def _delete(
        self, items: list[str], lines_with: Callable[[list[str]], list[str]], least: int = 1
    ) -> Steps[None]:
        """Delete halves, then quarters, down to single items. Headers come first: go backwards."""
        size = max(1, len(items) // 2)
        while not self._gave_up:
            end = len(items)
            while end > 0 and not self._gave_up:
                start = max(0, end - size)
                rest = items[:start] + items[end:]
                if len(rest) >= least and (yield from self._adopt(lines_with(rest))):
                    items = rest
                end = start
            if size == 1:
                return
            size //= 2

    def _delete_words(self, at: int) -> Steps[None]:
        before, after = self.lines[:at], self.lines[at + 1 :]
        first, *words = self.lines[at].split(" ")
        return self._delete(words, lambda rest: [*before, " ".join([first, *rest]), *after], 0)

    def _delete_a_first_word(self) -> Steps[None]:
        """Last of all, as it is often an id or a command, whose place the next word would take."""
        for at, line in enumerate(self.lines):
            rest = line.partition(" ")[2]
            if rest and (yield from self._adopt([*self.lines[:at], rest, *self.lines[at + 1 :]])):
                return

    def _split_words(self) -> Steps[None]:
        """A word changes everywhere at once, so that a query still meets its document."""
        for word in dict.fromkeys(" ".join(self.lines).split(" ")):
            for part in [] if self._gave_up else _parts_of(word):
                rows = ([part if w == word else w for w in line.split(" ")] for line in self.lines)
                if (yield from self._adopt(list(map(" ".join, rows)))):
                    break

    def _recount(self) -> Steps[None]:
        """Many formats start with a count, which must fall when a line or a word goes."""
        first, *rest = self.lines
        for at, word in enumerate(words := first.split(" ")[:8] if len(first) < 80 else []):
            if not (word.isascii() and word.isdigit() and int(word) > 0 and rest):
                continue
            count = int(word)
            items = rest if len(rest) > 1 or count == 1 else rest[0].split(" ")
            if len(items) != count:
                continue

            def lines_with(
                kept: list[str], at: int = at, by_line: bool = items is rest
            ) -> list[str]:
                header = " ".join([*words[:at], str(len(kept)), *first.split(" ")[at + 1 :]])
                return [header, *(kept if by_line else [" ".join(kept)])]

            return (yield from self._delete(items, lines_with))

    def run(self) -> Steps[str]:
        before = None
        while before != self.lines and not self._gave_up:
            before = self.lines
            yield from self._recount()
            yield from self._delete(self.lines, lambda rest: rest)
            for at in range(len(self.lines)):
                if not self._gave_up:
                    yield from self._delete_words(at)
            if before == self.lines:
                yield from self._delete_a_first_word()
            if before == self.lines:
                yield from self._split_words()
        return self.text(self.lines)


def shrink(text: str, test: Test) -> Steps[str]:
    """The result is `text` itself, or an input for which `test` said True."""
    return _Shrinker(text, test).run()
