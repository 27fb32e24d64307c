"""A class: one row for each student, however many files and downloads name them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from drillpad.course.course import Course, id_of
from drillpad.course.exercise import Exercise
from drillpad.course.problems import suggestion
from drillpad.errors import UsageError
from drillpad.grading.choose import Listed, Syllabus, Work
from drillpad.grading.files import Found, named, on_disk, scan
from drillpad.grading.modules import among_strangers, beside_on_disk, helpers_of
from drillpad.grading.names import Account, ExerciseNames, person_key
from drillpad.grading.owners import USUAL_NAMES, Layout, Owned
from drillpad.grading.roster import Person, Roster

_NOBODYS = "does not say whose it is and what it is for; put it in a student's folder"


@dataclass(frozen=True, eq=False)
class Student:
    label: str
    """No other student has it."""
    person: Person
    work: Work
    doubt: str = ""
    """Why a teacher should check who this is."""


@dataclass(frozen=True)
class Cohort:
    students: list[Student]
    strays: list[Listed]
    """Files of no student."""


def syllabus_of(course: Course, only: Sequence[str]) -> Syllabus:
    exercises = {id_of(step): step for step in course.steps if isinstance(step, Exercise)}
    names = ExerciseNames(
        {
            name: {name, step.folder.name} | ({step.settings.module} - set(USUAL_NAMES))
            for name, step in exercises.items()
        }
    )
    ids = {step.folder.name: name for name, step in exercises.items()} | {n: n for n in exercises}
    for name in only:
        if Path(name).name not in ids:
            fix = suggestion(name, ids) or f"; it has {', '.join(exercises)}"
            raise UsageError(f'The course has no exercise "{name}"{fix}')
    chosen = {ids[Path(name).name] for name in only} or set(exercises)
    tasks = {name: step.task for name, step in exercises.items()}
    return Syllabus(course.title, tasks, [name for name in exercises if name in chosen], names)


def _files_in(path: Path, skip: Collection[Path]) -> list[Found]:
    path.stat()  # A missing one is an error, not a student.
    if path.is_dir() or named(path).is_archive:
        return scan(path, skip)
    file = on_disk(named(path, depth=2))
    return [file, *helpers_of(file, among_strangers(beside_on_disk(file))).values()]


def _namesakes(accounts: Iterable[Account]) -> set[str]:
    """Moodle gives a student another id in each assignment, so only those in one tell."""
    ids: dict[tuple[object, str], set[str]] = defaultdict(set)
    for account in (account for account in accounts if account.id):
        scope = account.download if account.system == "moodle" else account.system
        ids[scope, person_key(account.name)].add(account.id)
    return {name for (_, name), found in ids.items() if len(found) > 1}


def _people(accounts: Sequence[Account], roster: Roster) -> Iterator[tuple[Person, str]]:
    """Who each account is, and any doubt of it."""
    namesakes = _namesakes(accounts)
    strangers: dict[tuple[str, str], Person] = {}
    for account in accounts:
        name, matches = person_key(account.name), roster.matches(account)
        is_shared = name in namesakes
        if is_shared and account.id:
            matches = {person for person in matches if account.id in (person.canvas, person.moodle)}
        if len(matches) == 1:
            yield next(iter(matches)), ""
            continue
        ids = {account.system: account.id} if account.system else {}
        person = Person(account.name, **ids)
        doubt = "is not on the roster" if roster.people else ""
        if matches or (is_shared and (roster.people or account.system != "canvas")):
            doubt = "shares a name with another student, so check whose marks these are"
        yield strangers.setdefault((name, account.id if is_shared else ""), person), doubt


def _labels(people: Sequence[Person]) -> Iterator[str]:
    names = Counter(person_key(person.name) for person in people)
    given: Counter[str] = Counter()
    for person in people:
        label = person.name
        if names[person_key(label)] > 1 and person.ids:
            label += f" ({person.ids[0]})"
        given[label] += 1
        yield label if given[label] == 1 else f"{label} #{given[label]}"


def gather(
    syllabus: Syllabus, paths: Sequence[Path], roster: Roster, skip: Collection[Path] = ()
) -> Cohort:
    # One file may be named twice, or be both named and imported.
    found = {(f.origin, f.parts, f.content): f for path in paths for f in _files_in(path, skip)}
    only = syllabus.graded[0] if len(syllabus.graded) == 1 else ""
    by_account: dict[Account | None, list[Owned]] = defaultdict(list)
    for owned in Layout(syllabus.names, only).owners(found.values()):
        by_account[owned.account].append(owned)
    strays = [Listed(o.file, o.file.problem or _NOBODYS) for o in by_account.pop(None, [])]
    accounts = list(filter(None, by_account))
    files: dict[Person, list[Owned]] = {person: [] for person in roster.people}
    doubts, canvas_ids = {}, {}
    for account, (person, doubt) in zip(accounts, _people(accounts, roster), strict=True):
        files.setdefault(person, []).extend(by_account[account])
        doubts[person] = doubt
        if account.system == "canvas":
            canvas_ids[person] = account.id
    people = sorted(files, key=lambda person: (person_key(person.name), person.ids))
    students = [
        Student(
            label,
            replace(person, canvas=person.canvas or canvas_ids.get(person, "")),
            Work(syllabus, files[person]),
            doubts.get(person, ""),
        )
        for person, label in zip(people, _labels(people), strict=True)
    ]
    return Cohort(students, strays)
