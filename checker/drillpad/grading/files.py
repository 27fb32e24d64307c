"""Every file in a folder or an archive: its content, or the reason why it cannot be used."""

import io
import os
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from drillpad.course.archives import Unreadable, is_link, open_archive, parts_of, read_entry
from drillpad.errors import UsageError
from drillpad.model.jobs import MAX_PROGRAM_BYTES, MEGABYTE

PROGRAM_SUFFIX = re.compile(r"(\.py)+(\.txt)?$", re.IGNORECASE)
NOTEBOOK = "is a notebook; ask for the program as a .py file"
NO_PROGRAM = "is not a Python program"
_LINK = "is a link, which is not followed"
_EMPTY = "is empty"
_CLUTTER = re.compile(
    r"\._.*|__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\.ipynb_checkpoints|.*-checkpoint\.py"
    r"|__pycache__|\.\w+_cache|\.git\w*|\.idea|\.vscode|\.?venv|site-packages"
)
_REASONS = {
    r"\.ipynb$": NOTEBOOK,
    r"\.(pdf|docx?|odt|rtf|pages|html?)$": "is a document; ask for the program as a .py file",
    r"\.(rar|7z|tar|t?gz|bz2|xz)$": "is an archive other than .zip; unpack it",
    r"\.(png|jpe?g|heic|xlsx?|pptx?|pyc)$": NO_PROGRAM,
}
_DISGUISES = {
    rb"%PDF-|\{\\rtf|PK\x03\x04": "is a document or an archive, named like a program",
    rb'(?s)\s*\{\s*"(cells|metadata|nbformat)"\s*:.*"cell_type"': NOTEBOOK,
}
_MOST_FILES = 100_000
_MOST_BYTES = 1024 * MEGABYTE
# For one student's archive, with any that are inside it.
_MOST_INNER_FILES = 5000
_MOST_INNER_BYTES = 64 * MEGABYTE
_MOST_DEPTH = 3


@dataclass(frozen=True)
class Found:
    path: str
    """As a person would look for it. An archive counts as a folder."""
    origin: str
    """The folder that `parts` start from."""
    parts: tuple[str, ...]
    content: bytes = b""
    problem: str = ""
    """Why it cannot be used."""

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def is_program(self) -> bool:
        return bool(PROGRAM_SUFFIX.search(self.name))

    @property
    def is_json(self) -> bool:
        return self.name.lower().endswith((".json", ".json.txt"))

    @property
    def is_archive(self) -> bool:
        return self.name.lower().endswith(".zip")

    def child(self, *names: str) -> "Found":
        # macOS stores an accent apart from its letter.
        parts = (*self.parts, *(normalize("NFC", name) for name in names))
        return Found(os.path.join(self.path, *names), self.origin, parts)

    def refused(self, problem: str) -> "Found":
        return replace(self, content=b"", problem=problem)


class _TooMuch(Exception):
    pass


class _Budget:
    def __init__(self, files: int, size: int) -> None:
        self._limits = f"holds over {files:,} files, or over {size // MEGABYTE} MB to read"
        self._files, self._size = files, size

    def spend(self, files: int, size: int) -> None:
        self._files, self._size = self._files - files, self._size - size
        if min(self._files, self._size) < 0:
            raise _TooMuch(self._limits)


def known_reason(name: str) -> str:
    """Why a file of this name is certainly no program, if it is."""
    return next((why for suffix, why in _REASONS.items() if re.search(suffix, name.lower())), "")


def disguise_of(content: bytes) -> str:
    return next((why for start, why in _DISGUISES.items() if re.match(start, content)), "")


def _refusal(file: Found, size: int) -> str:
    if not (file.is_program or file.is_json or file.is_archive):
        return known_reason(file.name) or NO_PROGRAM
    most = MAX_PROGRAM_BYTES if file.is_program else _MOST_INNER_BYTES
    return f"is over the limit of {most // MEGABYTE} MB" if size > most else ""


def _opened(file: Found, size: int, read: Callable[[], bytes]) -> Found:
    if problem := _refusal(file, size):
        return file.refused(problem)
    try:
        content = read()
    except OSError as error:
        return file.refused(f"cannot be read: {error.strerror}")
    except Unreadable:
        return file.refused("is damaged or encrypted")
    if file.is_program and (problem := disguise_of(content)):
        return file.refused(problem)
    if file.is_program and b"\0" in content:
        return file.refused("is not UTF-8 text; save it as UTF-8")
    return replace(file, content=content)


def _entry_problem(entry: ZipInfo) -> str:
    parts = parts_of(entry)
    if ".." in parts or not parts[0] or re.fullmatch(r"\w:", parts[0]):
        return "has a path that leads outside its archive"
    # The other methods cannot be stopped at a limit.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way; unpack its archive"
    return _LINK if is_link(entry) else ""


def _entries(archive: ZipFile, top: Found, budget: _Budget) -> Iterator[Found]:
    kept = [e for e in archive.infolist() if not any(map(_CLUTTER.fullmatch, parts_of(e)))]
    entries = [(top.child(*filter(None, parts_of(e))), e) for e in kept if any(parts_of(e))]
    budget.spend(len(entries), sum(e.file_size for f, e in entries if not _refusal(f, e.file_size)))
    filled = {file.parts[:end] for file, _ in entries for end in range(len(file.parts))}
    if not entries:
        yield top.refused(_EMPTY)
    for file, entry in sorted(entries, key=lambda pair: pair[0].parts):
        if not parts_of(entry)[-1]:
            yield from [] if file.parts in filled else [file.child("").refused(_EMPTY)]
        elif problem := _entry_problem(entry):
            yield file.refused(problem)
        else:
            size = entry.file_size
            yield _opened(file, size, partial(read_entry, archive, entry, size))


def _unpacked(file: Found, budget: _Budget, depth: int = 1) -> list[Found]:
    if file.problem or not file.is_archive:
        return [file]
    if depth > _MOST_DEPTH:
        return [file.refused("is inside too many archives; unpack it")]
    try:
        with open_archive(io.BytesIO(file.content)) as archive:
            entries = list(_entries(archive, file, budget))
    except Unreadable:
        return [file.refused("is damaged, or is no zip archive")]
    return [inner for entry in entries for inner in _unpacked(entry, budget, depth + 1)]


def _with_archives_open(files: Iterator[Found], budget: _Budget) -> Iterator[Found]:
    """One student's outsize archive costs only itself."""
    for file in files:
        try:
            inner = _unpacked(file, _Budget(_MOST_INNER_FILES, _MOST_INNER_BYTES))
        except _TooMuch as limits:
            inner = [file.refused(f"{limits}; unpack it")]
        if file.is_archive:
            budget.spend(len(inner), sum(len(each.content) for each in inner))
        yield from inner


def on_disk(file: Found) -> Found:
    path = Path(file.path)
    if not path.is_file():
        return file.refused("is not a file")
    return _opened(file, path.stat().st_size, path.read_bytes)


def _walk(top: Found, budget: _Budget, skip: Collection[str], links: bool) -> Iterator[Found]:
    try:
        names = sorted(name for name in os.listdir(top.path) if not _CLUTTER.fullmatch(name))
    except OSError as error:
        yield top.child("").refused(f"cannot be read: {error.strerror}")
        return
    if not names:
        yield top.child("").refused(_EMPTY)
    for file in map(top.child, names):
        if os.path.abspath(file.path) in skip:
            continue
        if os.path.islink(file.path) and not (links and os.path.isfile(file.path)):
            yield file.refused(_LINK)
        elif os.path.isdir(file.path):
            yield from _walk(file, budget, skip, links)
        else:
            file = on_disk(file)
            budget.spend(1, len(file.content))
            yield file


def named(path: Path, depth: int = 1) -> Found:
    """Unread, with the last `depth` names of its path as its parts."""
    *above, last = Path(os.path.abspath(path)).parts
    cut = len(above) - depth + 1
    parts = tuple(normalize("NFC", name) for name in (*above[cut:], last))
    return Found(str(path), os.path.join("", *above[:cut]), parts)


def scan(path: Path, skip: Collection[Path] = (), *, follow_links: bool = False) -> list[Found]:
    """A folder or a .zip. A link that a student made could lead to the reference."""
    top, budget = named(path), _Budget(_MOST_FILES, _MOST_BYTES)
    try:
        if path.is_dir():
            files = _walk(top, budget, set(map(os.path.abspath, skip)), follow_links)
            return list(_with_archives_open(files, budget))
        with open_archive(path) as archive:
            return list(_with_archives_open(_entries(archive, top, budget), budget))
    except _TooMuch as limits:
        raise UsageError(f"{path}: {limits}. Split it.") from None
    except Unreadable:
        raise UsageError(f"{path}: is damaged, or is no zip archive.") from None
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
