"""Makes an exercise into a task."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from drillpad.checks import cases
from drillpad.checks.packages import bench_for
from drillpad.checks.tests import find_tests
from drillpad.course.exercise import Exercise, matches
from drillpad.course.inputs import Input
from drillpad.course.programs import Program
from drillpad.course.settings.exercise import SETTINGS
from drillpad.diagnose.mistakes import behaviour, fingerprints
from drillpad.diagnose.suspects import Suspects
from drillpad.judge.clock import measure_speed
from drillpad.judge.marking import attempt
from drillpad.judge.results import fingerprint
from drillpad.model.steps import Steps
from drillpad.model.task import Case, Mistake, Task, is_sample
from drillpad.sandbox.host.pool import Bench, Pool
from drillpad.storage import digest


@dataclass(frozen=True)
class Prepared:
    exercise: Exercise
    bench: Bench
    inputs: dict[str, Input]
    """By the case's name."""
    task: Task
    """Without its mistakes, which take many more runs."""

    @cached_property
    def key(self) -> str:
        """Changes when any verdict could."""
        return digest(replace(self.task, starter=""))

    def mistake(self, program: Program) -> Steps[Mistake]:
        key = ["mistake", self.key, program.source]
        marks = yield from self.bench.remembered(key, dict[str, str], self._fingerprints(program))
        return Mistake(program.message, marks, program.edit)

    def _fingerprints(self, program: Program) -> Steps[dict[str, str]]:
        task = self.task
        return fingerprints(task, (yield from behaviour(task, task.submission(program.source))))

    @cached_property
    def suspects(self) -> Suspects:
        return _OnDemand(self)


class _OnDemand(Suspects):
    """Runs a mistake only on the cases that a diagnosis asks about."""

    def __init__(self, prepared: Prepared) -> None:
        self._prepared, self._programs = prepared, prepared.exercise.wrong
        super().__init__(prepared.task, [Mistake(p.message, {}, p.edit) for p in self._programs])

    def whole(self, number: int) -> Steps[Mistake]:
        return self._prepared.mistake(self._programs[number])

    def marks(self, numbers: Sequence[int], case: Case) -> Steps[list[str | None]]:
        if not case.name:
            return (yield from super().marks(numbers, case))
        found: list[str | None] = []
        for source in (self._programs[number].source for number in numbers):
            key = ["suspect", self._prepared.key, source, case.name]
            found.append(
                (yield from self._prepared.bench.remembered(key, str, self._on(case, source)))
            )
        return found

    def _on(self, case: Case, source: str) -> Steps[str]:
        task = self.task
        return fingerprint(task, (yield from attempt(task, task.submission(source), case)))


def _inputs(exercise: Exercise, bench: Bench) -> list[Input]:
    """Samples first, then from small to large."""
    inputs = sorted(exercise.inputs, key=lambda g: -1 if is_sample(g.name) else len(g.action.text))
    with exercise.folder.collecting():
        inputs += cases.generated(exercise, bench)
    if len({given.name for given in inputs}) < len(inputs):
        exercise.folder.report("cases", "has a file named like a generated case; rename it")
    with exercise.folder.collecting():
        return cases.legal(exercise, bench, inputs)
    return inputs


def _cases(exercise: Exercise, bench: Bench) -> tuple[list[Input], list[Case]]:
    task = exercise.task
    if exercise.test_files and task.reference is not None:
        key = ["tests", task, exercise.test_files, exercise.settings.site.hidden]
        tests = bench.run(bench.remembered(key, list[Case], find_tests(exercise)))
        return [Input(c.name, c.action, c.name.partition("::")[0]) for c in tests], tests
    inputs = _inputs(exercise, bench)
    return inputs, [] if task.reference is None else cases.answered(task, bench, inputs)


def _report_unused_patterns(exercise: Exercise, cases: Sequence[Case]) -> None:
    """A typo would publish the very cases that were to be kept back, or give away points."""
    settings, groups = exercise.settings, {case.group for case in cases}
    unused: list[tuple[str, tuple[str, ...]]] = [
        (pattern, ("site", "hidden"))
        for pattern in settings.site.hidden
        if not any(matches(case.name, pattern) for case in cases)
    ]
    unused += [(pattern, ("points",)) for pattern in settings.points if pattern not in groups]
    for pattern, key in unused:
        problem = f'no case matches "{pattern}"; correct or remove it'
        exercise.folder.report(SETTINGS, problem, exercise.line_of(*key))


def _pace(bench: Bench, task: Task) -> float:
    """Recorded times mean something on another device only beside this one's speed."""
    if task.allowance != "recorded" or not any(case.seconds for case in task.cases):
        return 0
    key = ["pace", [case.seconds for case in task.cases]]
    return bench.run(bench.remembered(key, tuple[float, float], measure_speed()))[0]


def prepare(exercise: Exercise, pool: Pool) -> Prepared | None:
    """None if the exercise has a problem that stops this. It is reported."""
    bench = bench_for(pool, exercise.folder, SETTINGS, exercise.settings.packages)
    if not bench:
        return None
    pool.stored.update(exercise.store.contents)
    found: list[Case] = []
    with exercise.folder.collecting():
        inputs, found = _cases(exercise, bench)
    if not found:
        return None
    placed = (
        replace(c, group=exercise.group_of(c.name), hidden=exercise.hides(c.name)) for c in found
    )
    task = replace(exercise.task, cases=tuple(placed), starter=exercise.starter or "")
    _report_unused_patterns(exercise, task.cases)
    by_name = {given.name: given for given in inputs}
    return Prepared(exercise, bench, by_name, replace(task, pace=_pace(bench, task)))
