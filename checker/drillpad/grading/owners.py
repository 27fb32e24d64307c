"""Whose each file is, from the layout of a download."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from drillpad.grading.exports import NoHandIn, read_hand_in
from drillpad.grading.files import Found
from drillpad.grading.modules import imports_of
from drillpad.grading.names import (
    Account,
    ExerciseNames,
    from_download,
    originals,
    person_key,
    stem_of,
)

USUAL_NAMES = ("main", "solution", "program")


@dataclass(frozen=True)
class Owned:
    file: Found
    account: Account | None
    """None if nothing says whose it is."""
    context: str = ""
    """The exercise that the download or folder around the student is for."""
    depth: int = 0
    """How many parts of the path are not of the student's own making."""


def is_usual(file: Found) -> bool:
    return any(stem.lower() in USUAL_NAMES for stem in originals(stem_of(file.name)))


def _typed_name(file: Found) -> str:
    with suppress(NoHandIn):
        return read_hand_in(file.content).student if file.is_json else ""
    return ""


def _is_hand_in(file: Found) -> bool:
    with suppress(NoHandIn):
        return file.is_json and bool(read_hand_in(file.content))
    return ".drillpad" in file.name


def _has_many_names(files: Iterable[Found]) -> bool:
    return len({person_key(_typed_name(file)) for file in files} - {""}) > 1


class Layout:
    def __init__(self, names: ExerciseNames, only: str) -> None:
        """`only` is the exercise that everything is for, if there is one."""
        self._names, self._only = names, only

    def owners(self, files: Iterable[Found]) -> Iterator[Owned]:
        rest: dict[tuple[str, str], list[Found]] = defaultdict(list)
        downloads = set()
        for file in files:
            if found := from_download(file):
                account, at, file = found
                downloads.add((file.origin, *file.parts[: max(at, 1)]))
                yield Owned(file, account, self._context(file.parts[:at]), at + 1)
            else:
                rest[file.origin, file.parts[0]].append(file)
        for (origin, top), inside in rest.items():
            # What lies among a download's files is not by a student named like the download.
            is_class = (origin, top) in downloads
            yield from self._in_class(inside, 1, None if is_class else top)

    def _context(self, folders: Sequence[str]) -> str:
        mentions = (self._names.within(name).exercises for name in reversed(folders))
        return self._only or next((min(ids) for ids in mentions if len(ids) == 1), "")

    def _says_only_its_exercise(self, file: Found) -> bool:
        return file.is_program and (is_usual(file) or bool(self._names.exactly(file.name)))

    def _is_one_students(
        self, owner: str, loose: list[Found], below: list[Found], context: str
    ) -> bool:
        """Whether a folder holds programs named for exercises, rather than students."""
        own = list(filter(self._says_only_its_exercise, loose))
        imported = {name for file in loose if file.is_program for name in imports_of(file)}
        others = [
            file
            for file in loose
            if file.is_program and file not in own and stem_of(file.name) not in imported
            if context or self._names.within(file.name).exercises
        ]
        # One program is a student's whole answer if it comes zipped, or with its modules.
        has_modules = any(stem_of(file.name) in imported for file in loose if file.is_program)
        if len(others) == 1 and not own and (has_modules or owner.lower().endswith(".zip")):
            own, others = others, []
        others += [f for f in below if f.is_program and imported.isdisjoint(f.parts[:-1])]
        others += filter(_is_hand_in, loose + below)
        return bool(own) and len(own) >= len(others)

    def _in_class(self, files: list[Found], depth: int, owner: str | None) -> Iterator[Owned]:
        """`files` share `depth` parts. `owner` is the student, if they turn out to be one's."""
        context = self._context(files[0].parts[:depth])
        loose = [file for file in files if len(file.parts) <= depth + 1]
        folders: dict[str, list[Found]] = defaultdict(list)
        for file in files:
            if len(file.parts) > depth + 1:
                folders[file.parts[depth]].append(file)
        others = {name: inside for name, inside in folders.items() if not self._names.exactly(name)}
        below = [file for inside in others.values() for file in inside]
        if (
            owner
            and not self._names.exactly(owner)
            and self._is_one_students(owner, loose, below, context)
        ):
            yield from self._of_student(files, owner, context, depth)
            return
        yield from (self._loose(file, context) for file in loose)
        # Hand-ins of many students in one folder show that the folders are weeks or groups.
        are_batches = any(map(_has_many_names, others.values()))
        is_alone = len(folders) == 1 and not any(f.is_program or f.is_json for f in loose)
        for name, inside in folders.items():
            if name not in others:
                yield from self._in_class(inside, depth + 1, owner)
            elif (is_alone and len(inside) > 1) or (are_batches and all(map(_is_hand_in, inside))):
                yield from self._in_class(inside, depth + 1, name)
            elif _has_many_names(inside):
                yield from self._in_class(inside, depth + 1, None)
            else:
                yield from self._of_student(inside, name, context, depth + 1)

    def _student_in(self, name: str, context: str) -> tuple[Account, str]:
        """From a name like `ann` or `ann_add`. With its exercise."""
        ids, rest = self._names.within(name)
        if len(ids) == 1 and rest and context in ("", *ids):
            return Account(rest), min(ids)
        # Only this mark of a copy, as a hyphen and a number may be part of a student's id.
        return Account(re.sub(r"(?<=.)\s*\(\d\)$", "", stem_of(name))), context

    def _of_student(self, files: list[Found], name: str, context: str, depth: int) -> list[Owned]:
        account = Account(name)
        if name.lower().endswith(".zip"):
            account, context = self._student_in(name, context)
        return [Owned(file, account, context, depth) for file in files]

    def _loose(self, file: Found, context: str) -> Owned:
        nobodys = Owned(file, None, context, len(file.parts))
        if typed := _typed_name(file):
            return replace(nobodys, account=Account(typed))
        if self._says_only_its_exercise(file) or self._names.exactly(file.name):
            return nobodys
        account, context = self._student_in(file.name, context)
        is_work = file.is_program or file.is_archive or file.name.lower().endswith(".ipynb")
        if _is_hand_in(file) or (is_work and context) or file.is_archive:
            return replace(nobodys, account=account, context=context)
        return nobodys
