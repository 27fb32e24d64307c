"""A program's behaviour across the cases, and the known mistake that it matches."""

from collections.abc import Sequence

from drillpad.judge.trial import RIGHT, Trial, attempt
from drillpad.model.jobs import Steps
from drillpad.model.task import Mistake, Task

_BUDGET_SECONDS = 10
# A survey ends at a limit, and one endless loop looks like any other.
_FEWEST_BEFORE_A_LIMIT = 10


def survey(task: Task, program: str, so_far: Sequence[Trial] = ()) -> Steps[list[Trial] | None]:
    """Go on through the cases, past failures. None if that would take too long."""
    trials = list(so_far)
    failing = any(trial.failed for trial in trials)
    seconds = 0.0
    for case in task.cases[len(trials) :]:
        if trials and trials[-1].met_limit:
            break
        if failing and case.is_heavy:
            continue
        if seconds > _BUDGET_SECONDS:
            return None
        trials.append((yield from attempt(task, program, case, brief=True)))
        seconds += trials[-1].outcome.seconds if failing else 0
        failing = failing or trials[-1].failed
    return trials


def marks_of(task: Task, trials: Sequence[Trial]) -> dict[str, str]:
    return {trial.case.name: trial.mark(task) for trial in trials}


def diagnose(task: Task, trials: Sequence[Trial], known: Sequence[Mistake]) -> Mistake | None:
    """The one mistake that behaves just so. Crashing or silence throughout could be anything."""
    if not any(trial.outcome.stdout.strip() and not trial.outcome.failure for trial in trials):
        return None
    if trials[-1].met_limit and len(trials) < _FEWEST_BEFORE_A_LIMIT:
        return None
    marks = marks_of(task, trials)
    matches = [
        mistake
        for mistake in known
        if all(mistake.marks.get(name, mark) == mark for name, mark in marks.items())
        and any(mistake.marks.get(name, RIGHT) != RIGHT for name in marks)
    ]
    return matches[0] if len({mistake.message for mistake in matches}) == 1 else None
