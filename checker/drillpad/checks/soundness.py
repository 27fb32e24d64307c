"""The rules that a prepared exercise must pass. Each raises or returns what is wrong."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from drillpad.checks.prepare import Prepared, name_of, report_error
from drillpad.course.exercise import SETTINGS, Input, Program
from drillpad.course.problems import excerpt
from drillpad.judge.authored import call_tool, describe_failure
from drillpad.judge.diff import diff
from drillpad.judge.trial import BRIEF, Trial, attempt, judge_outcome
from drillpad.model.jobs import ExerciseError, Job, Outcome, Steps
from drillpad.model.task import Case, Mistake, Task

_OTHER_HASH_SEEDS = (2, 3)
_WATCHING = "from drillpad.sandbox.authoring.rounding import run\nrun('watched')\n"


def first_failure(task: Task, program: str) -> Steps[Trial | None]:
    for case in task.cases:
        if (trial := (yield from attempt(task, program, case, brief=True))).failed:
            return trial
    return None


def _pairs(prepared: Prepared) -> Iterator[tuple[Input, Case]]:
    return zip(prepared.inputs, prepared.task.cases, strict=True)


def _difference(task: Task, trial: Trial) -> tuple[int, str]:
    """The first line of the expected output that a wrong answer differs in, and how."""
    if trial.outcome.failure:
        return 0, f"it {describe_failure(trial.outcome)}"
    rows = diff(trial.case.expected, trial.outcome.stdout, task.rules)
    row = next((row for row in rows if row.kind not in ("same", "fold")), None)
    if task.comparer or not row:
        return 0, f"compare.py refuses its output ({trial.reason})"
    expected, actual = (
        excerpt("".join(text for text, _ in side.parts)) if side else "nothing"
        for side in (row.expected, row.actual)
    )
    return row.expected.number if row.expected else 0, f"it prints {actual} in place of {expected}"


def _answer_holds(task: Task, given: Input, case: Case) -> Steps[None]:
    known = replace(case, expected=given.answer or "")
    trial = yield from judge_outcome(task, known, Outcome(case.expected), task.limits)
    if trial.failed:
        line, how = _difference(task, trial)
        file = given.file.removesuffix(".in") + ".out"
        raise ExerciseError(file, line, f"solution.py contradicts this: {how}; correct one of them")


def _reference_repeats(prepared: Prepared) -> Steps[None]:
    """Run under another hash seed, which shows up chance and the order of sets alike."""
    task = prepared.task
    assert task.reference is not None
    for given, case in _pairs(prepared):
        outcome = yield Job(task.reference, case.input, task.limits, options=BRIEF)
        if (trial := (yield from judge_outcome(task, case, outcome, task.limits))).failed:
            if task.comparer and outcome.stdout == case.expected:
                problem = f"refuses the reference's own output on {name_of(given)}; correct it"
                raise ExerciseError("compare.py", 0, problem)
            again = yield Job(task.reference, case.input, task.limits, options=BRIEF)
            cause = (
                "with the hash seed; sort sets before you print them"
                if again.stdout == outcome.stdout
                else "between runs; seed `random`, and do not read the clock"
            )
            how = _difference(task, trial)[1]
            raise ExerciseError("solution.py", 0, f"on {name_of(given)} {how}. It varies {cause}")


def _off_boundaries(prepared: Prepared) -> Steps[None]:
    task = prepared.task
    # The source goes along too, so that the runner does its imports once for all the cases.
    files = {"solution.py": task.reference or ""}
    files |= {"watched": (yield from call_tool("watched", {}, source=task.reference))}
    for given, case in _pairs(prepared):
        outcome = yield Job(_WATCHING, case.input, task.limits, files, BRIEF)
        if boundary := outcome.facts.get("boundary"):
            value = f"{boundary['value']:.12g}"
            problem = f"formats {value} on {name_of(given)}, a rounding boundary that right "
            problem += f"programs may round either way; keep such inputs out of {given.file}"
            raise ExerciseError("solution.py", boundary["line"], problem)


def _starter_fails(task: Task, starter: str | None) -> Steps[None]:
    trial = yield from first_failure(task, starter or "")
    if not trial and not starter and task.comparer:
        raise ExerciseError("compare.py", 0, "accepts a program that prints nothing; add an assert")
    if not trial and starter is None:
        raise ExerciseError("solution.py", 0, "prints nothing, so an empty program would pass")
    if not trial:
        raise ExerciseError("starter.py", 0, "already passes; leave the learner something to do")


def _right_passes(prepared: Prepared, program: Program) -> Steps[None]:
    if trial := (yield from first_failure(prepared.task, program.source)):
        given = next(given for given, case in _pairs(prepared) if case is trial.case)
        how = _difference(prepared.task, trial)[1]
        problem = f"fails on {name_of(given)}: {how}; correct it, the case or solution.py"
        raise ExerciseError(program.file, trial.outcome.line, problem)


def _report_mistakes(prepared: Prepared, found: list[tuple[Program, Mistake]]) -> None:
    owners: dict[tuple[tuple[str, str], ...], Program] = {}
    for program, mistake in found:
        owner = owners.setdefault(tuple(sorted(mistake.marks.items())), program)
        if not any(mistake.marks.values()):
            problem = "this mistake passes every case; add a case that exposes it"
        elif {"!SyntaxError", "!IndentationError"} & set(mistake.marks.values()):
            problem = "this mistake is not valid Python; correct it"
        elif owner.message != program.message:
            other = f"{owner.file}:{owner.line}"
            problem = f"this mistake cannot be told from {other}; add a case on which they differ"
        else:
            continue
        prepared.exercise.folder.report(program.file, problem, program.line)


def _start_rules(prepared: Prepared) -> list[Future[None]]:
    exercise, task, bench = prepared.exercise, prepared.task, prepared.bench
    rules: list[tuple[object, Steps[None]]] = [
        (["starter", exercise.starter], _starter_fails(task, exercise.starter)),
        *((["right", right.source], _right_passes(prepared, right)) for right in exercise.right),
        *(
            (["answer", case.name, given.answer], _answer_holds(task, given, case))
            for given, case in _pairs(prepared)
            if given.answer is not None
        ),
    ]
    if task.rules.decimals is not None:
        rules.append((["boundaries"], _off_boundaries(prepared)))
    return [bench.start(bench.remembered([prepared.key, key], steps)) for key, steps in rules]


def _start_repeats(prepared: Prepared) -> list[Future[None]]:
    key = [prepared.key, "repeats"]
    benches = map(prepared.bench.with_hash_seed, _OTHER_HASH_SEEDS)
    return [bench.start(bench.remembered(key, _reference_repeats(prepared))) for bench in benches]


def _faults(futures: Sequence[Future[Any]]) -> list[ExerciseError]:
    faults = []
    for future in futures:
        try:
            future.result()
        except ExerciseError as error:
            faults.append(error)
    return faults


def prove(prepared: Prepared) -> tuple[Mistake, ...]:
    """Report every rule that the exercise breaks, and return its mistakes' behaviour."""
    exercise = prepared.exercise
    if all(exercise.hides(case.name) for case in prepared.task.cases):
        exercise.folder.report(SETTINGS, "site.hidden hides every case; leave the page some")
    repeats, rules = _start_repeats(prepared), _start_rules(prepared)
    mistakes = [prepared.bench.start(prepared.mistake(program)) for program in exercise.wrong]
    # The hash seeds find the same fault, each with its own example.
    for error in _faults(repeats)[:1] + _faults(rules) + _faults(mistakes):
        report_error(exercise, error)
    pairs = zip(exercise.wrong, mistakes, strict=True)
    found = [(program, future.result()) for program, future in pairs if not future.exception()]
    _report_mistakes(prepared, found)
    return tuple(mistake for _, mistake in found)
