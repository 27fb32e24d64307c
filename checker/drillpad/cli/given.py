"""The programs for one exercise among the files, folders and archives that `judge` is given."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from drillpad.cli.programs import read_program
from drillpad.course.course import Course, id_of
from drillpad.course.exercise import Exercise
from drillpad.errors import UsageError
from drillpad.grading.exports import NoHandIn, read_hand_in
from drillpad.grading.files import NOTEBOOK, Found, disguise_of, known_reason, named, on_disk, scan
from drillpad.grading.modules import (
    Folders,
    Modules,
    among_strangers,
    beside_on_disk,
    helpers_of,
    submission_of,
)
from drillpad.grading.names import ExerciseNames, from_download
from drillpad.grading.owners import is_usual
from drillpad.model.jobs import MAX_PROGRAM_BYTES, Submission
from drillpad.sandbox.host.process import decode, encode


@dataclass(frozen=True)
class Given:
    file: str
    submission: Submission | None = None
    error: str | None = None
    """Why it can have no verdict."""


def _refused(file: Found, reason: str) -> Given:
    return Given(file.path, error=f"{file.path}: {reason}")


def _program(exercise: Exercise, file: Found, helpers: Modules) -> Given:
    if broken := next((helper for helper in helpers.values() if helper.problem), None):
        return _refused(file, f"imports {broken.name}, which {broken.problem}")
    return Given(file.path, submission_of(exercise.task, decode(file.content), helpers))


def _from_hand_in(exercise: Exercise, file: Found) -> Given:
    try:
        source = read_hand_in(file.content).programs.get(id_of(exercise))
    except NoHandIn as reason:
        return _refused(file, file.problem or str(reason))
    if source is None:
        return _refused(file, f"has no program for {id_of(exercise)}")
    if len(source.encode(errors="replace")) > MAX_PROGRAM_BYTES:
        return _refused(file, "is over the limit of 1 MB for a program")
    return Given(file.path, exercise.task.submission(source))


def _named_file(exercise: Exercise, path: Path) -> Given:
    """It is a program whatever it is called, unless it is plainly something else."""
    file = named(path)
    if file.is_json and path.exists():
        return _from_hand_in(exercise, on_disk(file))
    if path.exists() and (reason := known_reason(file.name)):
        return _refused(file, reason)
    file = replace(file, content=encode(read_program(path)))
    if reason := disguise_of(file.content):
        return _refused(file, reason)
    return _program(exercise, file, helpers_of(file, among_strangers(beside_on_disk(file))))


def _in_folder(
    course: Course, exercise: Exercise, found: Sequence[Found]
) -> tuple[list[Given], list[str]]:
    own = exercise.folder.name
    ours = {own, id_of(exercise)} | ({exercise.settings.module} - {"main"})
    names = ExerciseNames({path: [path] for path in course.paths} | {own: ours})
    downloads = {file.path: result.file for file in found if (result := from_download(file))}
    files = [downloads.get(file.path, file) for file in found]
    folders = Folders(files)
    helpers = {f.path: helpers_of(f, among_strangers(folders.beside(f))) for f in files}
    importers = {h.path: f for f in files for h in helpers[f.path].values()}
    # Where a folder's programs are named for exercises, only one of them is for this one.
    by_exercise = {file.parts[:-1] for file in files if own in names.exactly(file.name)}
    given, skipped = [], []
    for file in files:
        exercises = names.exactly(file.name)
        is_sorted = file.path in downloads or file.parts[:-1] in by_exercise
        importer = importers.get(file.path)
        is_helper = importer and importer not in helpers[file.path].values()
        if is_sorted and exercises and own not in exercises:
            skipped.append(f"{file.path}: is named for the exercise {min(exercises)}")
        elif importer and is_helper and own not in exercises and not is_usual(file):
            skipped.append(f"{file.path}: is a module that goes with {importer.name}")
        elif file.is_json and b'"drillpad"' in file.content:
            given.append(_from_hand_in(exercise, file))
        elif file.is_program and not file.problem:
            given.append(_program(exercise, file, helpers[file.path]))
        elif file.is_program or file.is_archive or file.problem == NOTEBOOK:
            given.append(_refused(file, file.problem))
        else:
            skipped.append(f"{file.path}: {file.problem or 'is not a hand-in'}")
    return given, skipped


def programs_in(
    paths: Sequence[Path], course: Course, exercise: Exercise
) -> tuple[list[Given], list[str]]:
    """With a line for each file in a folder that is no attempt at the exercise."""
    given, skipped = [], []
    for path in paths:
        try:
            if not (path.is_dir() or named(path).is_archive):
                given.append(_named_file(exercise, path))
                continue
            inside, others = _in_folder(course, exercise, scan(path, follow_links=True))
            given += inside or [_refused(named(path), "holds no program for this exercise")]
            skipped += others
        except UsageError as error:
            given.append(Given(str(path), error=str(error)))
    return given, skipped
