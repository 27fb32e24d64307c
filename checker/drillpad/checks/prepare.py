"""Makes an exercise into a task: generates its inputs, and asks the reference for their answers."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property

from drillpad.checks.packages import bench_for
from drillpad.course.exercise import SETTINGS, Exercise, Input, Program
from drillpad.course.problems import excerpt
from drillpad.diagnose.mistakes import marks_of, survey
from drillpad.judge.authored import call_tool, describe_failure, refusals
from drillpad.judge.trial import BRIEF, REFERENCE_MULTIPLE, Trial, attempt
from drillpad.model.jobs import MAX_INPUT_BYTES, ExerciseError, Job, Steps
from drillpad.model.task import Case, Mistake, Task
from drillpad.sandbox.host.pool import Bench, Pool
from drillpad.storage import digest

FEWEST_GENERATED = 40
MOST_GENERATED = 200
_CHUNK = 16
_FIXES = {
    "ModuleNotFoundError": "; list its package under `packages` in exercise.toml",
    "SyntaxError": "; correct it",
    "IndentationError": "; correct it",
}


@dataclass(frozen=True)
class Prepared:
    exercise: Exercise
    bench: Bench
    inputs: list[Input]
    task: Task
    """Without its mistakes, which take many more runs."""

    @cached_property
    def key(self) -> str:
        """Changes when any verdict could."""
        cases = [(case.name, case.input, case.expected) for case in self.task.cases]
        return digest(asdict(replace(self.task, cases=())), cases)

    def mistake(self, program: Program) -> Steps[Mistake]:
        marks = self.bench.remembered(["marks", self.key, program.source], self._marks(program))
        return Mistake(program.message, (yield from marks))

    def _marks(self, program: Program) -> Steps[dict[str, str]]:
        trials = yield from survey(self.task, program.source)
        if trials is None:
            raise ExerciseError(program.file, program.line, "this mistake is too slow; speed it up")
        return marks_of(self.task, trials)

    def suspects(self, failing: Trial) -> Steps[Sequence[Mistake]]:
        """Only mistakes that fail this case in this way are worth running on the others."""
        found = []
        for program in self.exercise.wrong:
            key = ["mark", self.key, program.source, failing.case.name]
            mark = yield from self.bench.remembered(key, self._mark(program, failing.case))
            if mark == failing.mark(self.task):
                found.append((yield from self.mistake(program)))
        return found

    def _mark(self, program: Program, case: Case) -> Steps[str]:
        trial = yield from attempt(self.task, program.source, case, brief=True)
        return trial.mark(self.task)


def name_of(given: Input) -> str:
    return (
        given.file if given.file != "generate.py" else f"the generated input {excerpt(given.text)}"
    )


def generate(generator: str, first_seed: int, fewest: int) -> Steps[list[str]]:
    counts = {"first_seed": first_seed, "fewest": fewest, "most": MOST_GENERATED}
    return call_tool("generate", {"generate.py": generator}, **counts)


def _generated(exercise: Exercise, bench: Bench) -> list[Input]:
    if exercise.generator is None:
        return []
    steps = generate(exercise.generator, 0, FEWEST_GENERATED)
    texts = bench.run(bench.remembered(["generate", exercise.generator], steps))
    if not texts or max(map(len, texts)) > MAX_INPUT_BYTES:
        raise ExerciseError("generate.py", 0, "must yield inputs, each of at most 32 MB")
    numbered = enumerate(sorted(texts, key=len), 1)
    return [Input(f"generated-{number}", text, "generate.py") for number, text in numbered]


def _legal(exercise: Exercise, bench: Bench, inputs: list[Input]) -> list[Input]:
    if exercise.validator is None:
        return inputs
    calls = [[given.text] for given in inputs]
    steps = refusals("validate", exercise.validator, calls)
    reasons = bench.run(bench.remembered(["validate", exercise.validator, calls], steps))
    # One example from the generator is enough.
    illegal = {
        g.file: (g, why)
        for g, why in zip(inputs[::-1], reasons[::-1], strict=True)
        if why is not None
    }
    for given, reason in illegal.values():
        subject = f"yields {excerpt(given.text)}, which is" if given.file == "generate.py" else "is"
        why = f" ({reason})" if reason else ""
        exercise.folder.report(given.file, f"{subject} illegal{why}; correct it or validate.py")
    return [given for given, reason in zip(inputs, reasons, strict=True) if reason is None]


def _answers(
    exercise: Exercise, solution: str, inputs: list[Input]
) -> Steps[list[tuple[str, float]]]:
    # A check gives a program a multiple of the reference's time, which must fit in the limit.
    time = exercise.limits.seconds
    limits = replace(exercise.limits, seconds=max(time / REFERENCE_MULTIPLE, min(1, time / 2)))
    answers = []
    for given in inputs:
        outcome = yield Job(solution, given.text, limits, options=BRIEF)
        if outcome.ending == "time":
            slow = f"is slow: it needs over {limits.seconds:g} s for {name_of(given)}"
            fix = "speed it up, shrink the case or raise limits.time"
            raise ExerciseError("solution.py", outcome.line, f"{slow}; {fix}")
        if outcome.failure:
            kind = outcome.error.type if outcome.error else ""
            fix = _FIXES.get(kind, f" on {name_of(given)}; correct one of them")
            problem = describe_failure(outcome) + fix
            raise ExerciseError("solution.py", outcome.line, problem)
        # Rounded, so that the usual case does not change the site from build to build.
        answers.append((outcome.stdout, round(outcome.seconds, 1) if outcome.seconds > 0.2 else 0))
    return answers


def _cases(exercise: Exercise, bench: Bench, solution: str, inputs: list[Input]) -> list[Case]:
    def chunk(start: int) -> Steps[list[tuple[str, float]]]:
        some = inputs[start : start + _CHUNK]
        key = ["answers", solution, asdict(exercise.limits), [given.text for given in some]]
        return bench.remembered(key, _answers(exercise, solution, some))

    chunks = bench.map(map(chunk, range(0, len(inputs), _CHUNK)))
    answers = [answer for answers in chunks for answer in answers]
    return [Case(g.name, g.text, *answer) for g, answer in zip(inputs, answers, strict=True)]


def report_error(exercise: Exercise, error: ExerciseError) -> None:
    exercise.folder.report(error.file, error.problem, error.line)


def prepare(exercise: Exercise, pool: Pool) -> Prepared | None:
    """None if the exercise has a problem that stops this. It is reported."""
    bench = bench_for(pool, exercise.folder, SETTINGS, exercise.settings.packages)
    if not bench:
        return None
    inputs = sorted(
        exercise.inputs, key=lambda g: (0, 0) if g.name.startswith("sample") else (1, len(g.text))
    )
    try:
        inputs += _generated(exercise, bench)
    except ExerciseError as error:
        report_error(exercise, error)
    try:
        inputs = _legal(exercise, bench, inputs)
    except ExerciseError as error:
        report_error(exercise, error)
    if exercise.solution is None or not inputs:
        return None
    if len({given.name for given in inputs}) < len(inputs):
        exercise.folder.report("cases", "has a file named like a generated case; rename it")
    try:
        cases = tuple(_cases(exercise, bench, exercise.solution, inputs))
    except ExerciseError as error:
        report_error(exercise, error)
        return None
    programs = exercise.solution, exercise.validator, exercise.comparer
    return Prepared(
        exercise, bench, inputs, Task(cases, exercise.rules, exercise.limits, *programs)
    )
