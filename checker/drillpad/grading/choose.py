"""Which of one student's files is their answer to which exercise. Any other is listed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from drillpad.course.exercise import is_test
from drillpad.grading.exports import NoHandIn, read_hand_in
from drillpad.grading.files import Found
from drillpad.grading.modules import Folders, Modules, helpers_of, submission_of
from drillpad.grading.names import ExerciseNames
from drillpad.grading.owners import Owned, is_usual
from drillpad.model.jobs import MAX_PROGRAM_BYTES, Submission
from drillpad.model.task import Task
from drillpad.sandbox.host.process import decode


@dataclass(frozen=True)
class Listed:
    """A file that got no mark, or that a teacher should look at."""

    file: Found
    reason: str


@dataclass(frozen=True)
class Answer:
    file: Found
    submission: Submission
    helpers: Modules = field(default_factory=dict)
    is_named: bool = True
    """Otherwise only its place says that it is for this exercise."""
    date: tuple[bool, float] | None = None
    """Of a file that the site made. A hand-in was chosen, so it comes after any export."""


@dataclass(frozen=True)
class Syllabus:
    title: str
    tasks: Mapping[str, Task]
    """Of every exercise, by id."""
    graded: Sequence[str]
    names: ExerciseNames


class Work:
    def __init__(self, syllabus: Syllabus, files: Sequence[Owned]) -> None:
        self.answers: dict[str, Answer] = {}
        self.unsettled: set[str] = set()
        """Exercises for which something was handed in that a teacher must sort out."""
        self.listed: list[Listed] = []
        self._syllabus = syllabus
        self._candidates: dict[str, list[Answer]] = defaultdict(list)
        folders = Folders(owned.file for owned in files if owned.depth < len(owned.file.parts))
        helpers = [helpers_of(owned.file, folders.beside(owned.file)) for owned in files]
        imported = {file.path for modules in helpers for file in modules.values()}
        for owned, modules in zip(files, helpers, strict=True):
            if owned.file.problem:
                self._add_unreadable(owned)
            elif owned.file.is_json:
                self._add_hand_in(owned.file)
            elif owned.file.path not in imported or self._is_plainly_an_answer(owned):
                self._add_program(owned, modules)
        for exercise, candidates in self._candidates.items():
            self._choose(exercise, candidates)
        self._list_the_rest([owned.file for owned in files])

    def _list(self, file: Found, reason: str) -> None:
        self.listed.append(Listed(file, reason))

    def _add_unreadable(self, owned: Owned) -> None:
        self._list(owned.file, owned.file.problem)
        exercises, is_named = self._exercises_of(owned)
        if len(exercises) == 1 and (is_named or owned.file.is_program):
            self.unsettled |= exercises & set(self._syllabus.graded)

    def _list_the_rest(self, files: Sequence[Found]) -> None:
        answers = [answer for answers in self._candidates.values() for answer in answers]
        seen = {file.path for a in answers for file in (a.file, *a.helpers.values())}
        seen |= {listed.file.path for listed in self.listed}
        for file in files:
            if file.path not in seen:
                self._list(file, "is a module that no marked program imports")

    def _add_hand_in(self, file: Found) -> None:
        try:
            hand_in = read_hand_in(file.content)
        except NoHandIn as reason:
            return self._list(file, str(reason))
        syllabus = self._syllabus
        programs = {
            name: code for name, code in hand_in.programs.items() if name in syllabus.graded
        }
        if unknown := sorted(hand_in.programs.keys() - syllabus.tasks.keys()):
            self._list(file, f"has programs for exercises not in this course: {', '.join(unknown)}")
        if not programs:
            self._list(file, "has no program for the exercises that are being graded")
        elif hand_in.course not in ("", syllabus.title):
            self._list(file, f'was marked, but comes from a course called "{hand_in.course}"')
        for exercise, code in programs.items():
            if len(code.encode(errors="replace")) > MAX_PROGRAM_BYTES:
                self._list(file, f"has a program for {exercise} that is over the limit of 1 MB")
                self.unsettled.add(exercise)
                continue
            submission = syllabus.tasks[exercise].submission(code)
            date = (not hand_in.is_export, hand_in.at)
            self._candidates[exercise].append(Answer(file, submission, date=date))
        return None

    def _folder_of(self, owned: Owned) -> set[str]:
        """The exercise that one of the student's own folders is named for."""
        folders = reversed(owned.file.parts[owned.depth : -1])
        return next(filter(None, map(self._syllabus.names.exactly, folders)), set())

    def _is_plainly_an_answer(self, owned: Owned) -> bool:
        """One answer may import another, and a student's own tests import it too."""
        own, folder = self._syllabus.names.exactly(owned.file.name), self._folder_of(owned)
        return is_usual(owned.file) or bool(own & folder if folder else own)

    def _exercises_of(self, owned: Owned) -> tuple[set[str], bool]:
        """Those that it could be for, and whether its own name says so."""
        names, file = self._syllabus.names, owned.file
        place = self._folder_of(owned) or {owned.context} - {""}
        if own := names.exactly(file.name):
            return own & place or own, True
        mentioned = names.within(file.name).exercises
        if mentioned and (mentioned & place or not place):
            return mentioned & place or mentioned, True
        folders = (names.within(name).exercises for name in reversed(file.parts[owned.depth : -1]))
        return place or next(filter(None, folders), set()), is_usual(file)

    def _add_program(self, owned: Owned, helpers: Modules) -> None:
        file, (exercises, is_named) = owned.file, self._exercises_of(owned)
        name = file.name.lower()
        if is_test(name) and not self._syllabus.names.exactly(name):
            self._list(file, "is named like a test, so it is not taken for an answer")
        elif len(exercises) != 1:
            problem = f"could be for {' or '.join(sorted(exercises))}" if exercises else ""
            fix = "rename it, or use --exercise"
            self._list(file, f"{problem or 'is not named for an exercise'}; {fix}")
        elif (exercise := min(exercises)) not in self._syllabus.graded:
            self._list(file, f"is for {exercise}, which is not being graded")
        elif broken := next((helper for helper in helpers.values() if helper.problem), None):
            self._list(file, f"imports {broken.name}, which {broken.problem}")
            self.unsettled.add(exercise)
        else:
            task = self._syllabus.tasks[exercise]
            submission = submission_of(task, decode(file.content), helpers)
            self._candidates[exercise].append(Answer(file, submission, helpers, is_named))

    def _choose(self, exercise: str, candidates: list[Answer]) -> None:
        best = [answer for answer in candidates if answer.is_named] or candidates
        latest = max((answer.date for answer in best if answer.date), default=None)
        best = [answer for answer in best if answer.date in (None, latest)]
        chosen = min(best, key=lambda answer: len(answer.file.path))
        if not all(_is_same(answer, chosen) for answer in best):
            self.unsettled.add(exercise)
            for answer in candidates:
                rivals = f"is one of {len(candidates)} answers to {exercise}, which differ"
                self._list(answer.file, f"{rivals}; remove all but one")
            return
        self.answers[exercise] = chosen
        self.unsettled.discard(exercise)
        for answer in (answer for answer in candidates if answer is not chosen):
            if _is_same(answer, chosen):
                self._list(
                    answer.file, f"repeats {chosen.file.name}, which is marked for {exercise}"
                )
            else:
                self._list(answer.file, f"gives way to {chosen.file.name} for {exercise}")


def _is_same(one: Answer, other: Answer) -> bool:
    def lines(answer: Answer) -> dict[str, str]:
        files = answer.submission.files.items()
        return {name: text.lstrip("\ufeff").replace("\r\n", "\n").rstrip() for name, text in files}

    return lines(one) == lines(other)
