"""What a learner is shown about one input."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from drillpad.diagnose.errors import explain
from drillpad.diagnose.patterns import recognise
from drillpad.judge.diff import Row, diff
from drillpad.judge.trial import Trial
from drillpad.model.jobs import Limits, Note, Outcome, Verdict
from drillpad.model.task import Task

_SHOWN_CHARACTERS = 20_000


@dataclass(frozen=True)
class Trouble:
    """Why a run did not end well."""

    note: Note | None
    line: int
    values: Mapping[str, str]


@dataclass(frozen=True)
class Failure:
    case: str
    """The case's name, or "" for an input that is no case."""
    input: str
    expected: str
    actual: str
    stderr: str
    trouble: Trouble | None
    diff: list[Row] = field(default_factory=list)
    note: Note | None = None
    """How a wrong answer differs."""


def clip(text: str, most: int = _SHOWN_CHARACTERS) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}\n…\n{text[-most // 2 :]}"


def trouble_in(outcome: Outcome, limits: Limits) -> Trouble | None:
    if not outcome.failure:
        return None
    values = outcome.error.values if outcome.error else {}
    return Trouble(explain(outcome, limits), outcome.line, values)


def describe(task: Task, program: str, trial: Trial) -> Failure:
    case, outcome = trial.case, trial.outcome
    actual = clip(outcome.stdout) if trial.met_limit else outcome.stdout
    trouble = trouble_in(outcome, trial.limits)
    shown = (case.name, case.input, case.expected, actual, clip(outcome.stderr), trouble)
    if trial.verdict != Verdict.WRONG_ANSWER:
        return Failure(*shown)
    if task.comparer:
        # Other answers may be right too, so a diff against this one would mislead.
        return Failure(*shown, note=Note("pattern.refused", {"reason": trial.reason}))
    rows = diff(case.expected, actual, task.rules)
    return Failure(*shown, rows, recognise(program, case.expected, actual, task.rules))
