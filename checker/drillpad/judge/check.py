"""Checking a submission, and examining a run on the learner's own input."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from drillpad.diagnose.mistakes import diagnose, survey
from drillpad.diagnose.patterns import common_factor
from drillpad.judge.authored import refusals
from drillpad.judge.feedback import Failure, Trouble, describe, trouble_in
from drillpad.judge.shrink import shrink
from drillpad.judge.trial import BRIEF, FLOOR_SECONDS, Trial, attempt, judge_outcome
from drillpad.model.jobs import Job, Note, Outcome, Steps, Update, Verdict
from drillpad.model.task import Case, Mistake, Task

_SHRINK_TRIES = 400
_SHRINK_SECONDS = 6


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    passed: int
    """Cases passed before the first failure."""
    cases: int
    failure: Failure | None = None
    """The first case that failed."""
    smallest: Failure | None = None
    """A smaller input that fails in the same way."""
    mistake: str | None = None
    """A known mistake, in the author's words."""
    overall: Note | None = None
    """What holds across all the cases."""


Suspects = Callable[[Trial], Steps[Sequence[Mistake]]]


def check(task: Task, program: str, suspects: Suspects | None = None) -> Steps[Report]:
    """Yields a `progress` update for each case, then a `report` whenever there is more to show.

    `suspects` gives the mistakes that could explain the first failure, for a task without them.
    """
    trials: list[Trial] = []
    for case in task.cases:
        yield Update("progress", [len(trials), len(task.cases)])
        trials.append((yield from attempt(task, program, case)))
        if trials[-1].failed:
            break
    else:
        return Report(Verdict.ACCEPTED, len(trials), len(trials))
    first = trials[-1]
    report = Report(first.verdict, len(trials) - 1, len(task.cases), describe(task, program, first))
    if first.way[1] in ("SyntaxError", "IndentationError", "TabError"):
        return report
    yield Update("report", report)

    if surveyed := (yield from survey(task, program, trials)):
        trials = surveyed
        known = (yield from suspects(first)) if suspects else task.mistakes
        mistake = diagnose(task, trials, known)
        outputs = [(trial.case.expected, trial.outcome.stdout) for trial in trials]
        overall = common_factor(outputs, task.rules)
        report = replace(report, mistake=mistake.message if mistake else None, overall=overall)
        yield Update("report", report)
    if first.met_limit:
        return report

    alike = (trial.case for trial in trials if trial.way == first.way)
    case = yield from _shrunk(task, program, min(alike, key=_size), first)
    if case is not first.case:
        # Run in full this time. A program that depends on chance may not fail again.
        again = yield from attempt(task, program, case)
        if again.way == first.way:
            return replace(report, smallest=describe(task, program, again))
    return report


def _size(case: Case) -> tuple[int, int]:
    return case.input.count("\n"), len(case.input)


def _shrunk(task: Task, program: str, start: Case, failing: Trial) -> Steps[Case]:
    """Without a validator nothing says which inputs are legal, so only real cases are shown."""
    validator, reference = task.validator, task.reference
    if not (validator and reference):
        return start
    best, tries, seconds = start, 0, 0.0
    limits = replace(task.limits, seconds=min(FLOOR_SECONDS, task.limits.seconds))

    def still_fails(text: str) -> Steps[bool | None]:
        nonlocal best, tries, seconds
        tries += 1
        # A large input costs time to pass around, even when it is refused.
        seconds += len(text) / 2e6
        if tries > _SHRINK_TRIES or seconds > _SHRINK_SECONDS:
            return None
        if (yield from refusals("validate", validator, [[text]])) != [None]:
            return False
        expected = yield Job(reference, text, limits, options=BRIEF)
        seconds += expected.seconds
        if expected.failure:
            return False
        case = Case("", text, expected.stdout)
        outcome = yield Job(program, text, limits, options=BRIEF)
        seconds += outcome.seconds
        if (yield from judge_outcome(task, case, outcome, limits)).way != failing.way:
            return False
        best = case
        return True

    yield from shrink(start.input, still_fails)
    return best


@dataclass(frozen=True)
class Examination:
    trouble: Trouble | None
    remark: Note | None = None
    """Why there is no expected output."""
    expected: str | None = None
    failure: Failure | None = None
    """Set for a wrong answer."""


def examine(task: Task, program: str, text: str, outcome: Outcome) -> Steps[Examination]:
    """Hold a finished run against the reference's output for the same input."""
    trouble = trouble_in(outcome, task.limits)
    case = next((case for case in task.cases if case.input == text), None)
    if not case:
        if task.validator:
            [reason] = yield from refusals("validate", task.validator, [[text]])
            if reason is not None:
                return Examination(trouble, Note("reference.illegal", {"reason": reason}))
        if not task.reference:
            return Examination(trouble, Note("reference.withheld"))
        expected = yield Job(task.reference, text, task.limits, options=BRIEF)
        if expected.failure:
            return Examination(trouble, Note("reference.failed"))
        case = Case("", text, expected.stdout)
    trial = yield from judge_outcome(task, case, outcome, task.limits)
    wrong = trial.verdict == Verdict.WRONG_ANSWER
    failure = describe(task, program, trial) if wrong else None
    return Examination(trouble, None, case.expected, failure)
