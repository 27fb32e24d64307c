"""One program on one input."""

import zlib
from dataclasses import dataclass, replace

from drillpad.judge.authored import refusals
from drillpad.judge.compare import agrees, canonical
from drillpad.model.jobs import Job, Limits, Outcome, Steps, Verdict
from drillpad.model.task import Case, Task

FLOOR_SECONDS = 2.0
REFERENCE_MULTIPLE = 10
# With no reference to time on the learner's device, assume that it is this much slower.
_SLOW_DEVICE = 4
_FLOOD_CHARACTERS = 20_000
BRIEF = {"brief": True}
RIGHT = ""


@dataclass(frozen=True)
class Trial:
    case: Case
    outcome: Outcome
    verdict: Verdict
    limits: Limits
    reason: str = ""
    """What `compare.py` said."""

    @property
    def failed(self) -> bool:
        return self.verdict != Verdict.ACCEPTED

    @property
    def met_limit(self) -> bool:
        """Such a failure is slow to repeat, so it is neither surveyed further nor shrunk."""
        return self.verdict.endswith("-limit")

    @property
    def way(self) -> tuple[Verdict, str, int]:
        """What must stay the same for another input to show the same failure."""
        error = self.outcome.error
        return self.verdict, error.type if error else "", error.line if error else 0

    def mark(self, task: Task) -> str:
        """The behaviour in a few characters, the same for any style of program."""
        if self.verdict == Verdict.WRONG_ANSWER:
            output = canonical(self.outcome.stdout, task.rules)
            return f"{zlib.crc32(output.encode(errors='replace')):08x}"
        return "!" + (self.way[1] or self.verdict) if self.failed else RIGHT


def _floods(case: Case, outcome: Outcome) -> bool:
    """Endless printing meets the output limit on a fast device, and the clock on a slow one."""
    plausible = REFERENCE_MULTIPLE * len(case.expected) + _FLOOD_CHARACTERS
    return outcome.ending == "time" and len(outcome.stdout) > plausible


def judge_outcome(task: Task, case: Case, outcome: Outcome, limits: Limits) -> Steps[Trial]:
    reason = None
    if _floods(case, outcome):
        outcome = replace(outcome, ending="flood")
    if outcome.failure:
        return Trial(case, outcome, outcome.failure, limits)
    if task.comparer:
        call = [case.input, case.expected, outcome.stdout]
        [reason] = yield from refusals("compare", task.comparer, [call])
    elif not agrees(case.expected, outcome.stdout, task.rules):
        reason = ""
    verdict = Verdict.ACCEPTED if reason is None else Verdict.WRONG_ANSWER
    return Trial(case, outcome, verdict, limits, reason or "")


def _allowing(task: Task, reference_seconds: float) -> Limits:
    seconds = max(FLOOR_SECONDS, REFERENCE_MULTIPLE * reference_seconds)
    return replace(task.limits, seconds=min(seconds, task.limits.seconds))


def attempt(task: Task, program: str, case: Case, *, brief: bool = False) -> Steps[Trial]:
    """Run a case. The reference is timed on this device only if the first allowance runs out."""
    options = BRIEF if brief else {}
    limits = _allowing(task, 0 if task.reference else case.seconds * _SLOW_DEVICE)
    outcome = yield Job(program, case.input, limits, options=options)
    if outcome.failure == Verdict.TIME_LIMIT and task.reference:
        here = yield Job(task.reference, case.input, task.limits, options=BRIEF)
        if (longer := _allowing(task, here.seconds)).seconds > limits.seconds:
            limits = longer
            outcome = yield Job(program, case.input, limits, options=options)
    return (yield from judge_outcome(task, case, outcome, limits))
