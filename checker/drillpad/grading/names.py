"""What a file's name says of its student and its exercise."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple
from unicodedata import normalize

from drillpad.grading.files import PROGRAM_SUFFIX, Found

# Moodle's mod/assign/classes/downloader.php. The id is of the participant in this one assignment.
# What follows is a file's name, unless the download has a folder for each student.
_MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?")
# Canvas's lib/content_zipper.rb: the sortable name without spaces, the user's id, the file's id.
_CANVAS = re.compile(
    r"((LATE_)?(?P<anonymous>anon_[A-Za-z0-9]{5})|(?P<name>[^\sA-Z]+?)(_LATE|_late)?_(?P<id>\d+))"
    r"_((?P<number>\d+)_(?P<file>.+\.\w+)|(text|link)\.html)"
)
# In a student's own folder, `week_1_2_add.py` is only a name.
_CANVAS_FILE_DIGITS = 4
# What a browser, Windows, macOS or Canvas adds to a second file of one name.
_COPY = re.compile(r"(\s*\(\d+\)|(\s+-)?\s+copy(\s+\d+)?|-\d+)$", re.IGNORECASE)
_WORD = re.compile(r"\d+|[^\W\d_]+")


@dataclass(frozen=True)
class Account:
    """A student, as a file names them."""

    name: str
    system: Literal["", "moodle", "canvas"] = ""
    id: str = ""
    download: tuple[str, ...] = ()


def _account_in(file: Found, at: int) -> tuple[Account, str] | None:
    """With the rest of that part of the path."""
    part, download = file.parts[at], (file.origin, *file.parts[:at])
    if match := _MOODLE.fullmatch(part):
        return Account(match["name"], "moodle", match["id"] or "", download), match["file"] or ""
    match = _CANVAS.fullmatch(part)
    if match and (at <= 1 or len(match["number"] or part) >= _CANVAS_FILE_DIGITS):
        name = match["name"] or match["anonymous"]
        return Account(name, "canvas", match["id"] or "", download), match["file"] or part
    return None


class Downloaded(NamedTuple):
    account: Account
    at: int
    """The index of the student's folder among the file's parts."""
    file: Found
    """As if it were in such a folder."""


def from_download(file: Found) -> Downloaded | None:
    """For a file that Moodle or Canvas named."""
    for at in range(len(file.parts)):
        if found := _account_in(file, at):
            account, rest = found
            below = (*filter(None, [rest]), *file.parts[at + 1 :]) or ("",)
            parts = (*file.parts[:at], f"{account.name}_{account.id}", *below)
            return Downloaded(account, at, replace(file, parts=parts))
    return None


def stem_of(name: str) -> str:
    bare = PROGRAM_SUFFIX.sub("", name)
    if bare != name:
        return bare.strip()
    return re.sub(r"(?i)(\.drillpad.*|\.(zip|json(\.txt)?|ipynb|pdf|docx?|txt))$", "", name).strip()


def originals(stem: str) -> Iterator[str]:
    """The name itself, then each that it may be a copy of."""
    yield stem
    while (shorter := _COPY.sub("", stem)) not in (stem, ""):
        yield (stem := shorter)


def person_key(name: str) -> str:
    """The same however a name is capitalised or spaced."""
    return " ".join(re.split(r"[\s_,.-]+", normalize("NFC", name).casefold())).strip()


def _key(words: Iterable[str]) -> str:
    """`word-count` is `WordCount`, but `ex1-1` is not `ex11`."""
    return "".join(f"<{int(word)}>" if word.isdecimal() else word.casefold() for word in words)


class Mention(NamedTuple):
    exercises: set[str]
    rest: str


class ExerciseNames:
    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        """`names` has all that each exercise goes by, under its id."""
        self._ids: dict[str, set[str]] = {}
        for exercise, others in names.items():
            for name in others:
                self._ids.setdefault(_key(_WORD.findall(name)), set()).add(exercise)

    def exactly(self, name: str) -> set[str]:
        keys = (_key(_WORD.findall(stem)) for stem in originals(stem_of(name)))
        return next((self._ids[key] for key in keys if key in self._ids), set())

    def within(self, name: str) -> Mention:
        """The exercises that a longer name mentions, and what is left of it."""
        stem = stem_of(name)
        words = list(_WORD.finditer(stem))
        runs = [words[start:end] for end in range(len(words) + 1) for start in range(end)]
        found: set[str] = set()
        taken: set[int] = set()
        rest = stem
        for run in sorted(runs, key=len, reverse=True):
            ids = self._ids.get(_key(word[0] for word in run))
            if ids and taken.isdisjoint(word.start() for word in run):
                found |= ids
                taken.update(word.start() for word in run)
                *_, after = originals("_" + stem[run[-1].end() :])
                rest = (stem[: run[0].start()] + after[1:]).strip(" _-.")
        return Mention(found, rest)
