"""Checking a submission: the verdict first, then the score, then all that explains them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from drillpad.diagnose.comparison import comparison_of
from drillpad.diagnose.mistakes import known_mistake
from drillpad.diagnose.patterns import common_factor
from drillpad.diagnose.working import working
from drillpad.judge.channels import output
from drillpad.judge.code_rules import broken_rules
from drillpad.judge.inputs import Trials
from drillpad.judge.marking import Marking, attempt
from drillpad.judge.results import Result
from drillpad.judge.scoring import groups_of, marks_of, score_of
from drillpad.model.findings import Finding, Note
from drillpad.model.jobs import Submission
from drillpad.model.probes import BRIEF, FULL
from drillpad.model.problems import Fault, Problem
from drillpad.model.reports import Interim, Progress, Report, Verdict
from drillpad.model.steps import Steps
from drillpad.model.task import Mistake, Task

Suspects = Callable[[Result], Steps[Sequence[Mistake]]]
"""Gives the mistakes that could explain a first failure, for a task that does not hold them."""


def _report(task: Task, marking: Marking, *, is_final: bool) -> Report:
    failing, marks = marking.first_failure, marks_of(task, marking.results)
    groups = groups_of(task, marks)
    return Report(
        verdict=failing.verdict if failing else Verdict.ACCEPTED,
        entry=task.entry,
        marks=marks,
        score=score_of(marks, groups) if is_final else None,
        groups=groups,
        withheld_cases=task.withheld_cases,
    )


def mark(task: Task, submission: Submission) -> Steps[tuple[Report, list[Result]]]:
    """The verdict, the score and the first failure."""
    marking = Marking(task, submission)
    if broken := (yield from broken_rules(task, submission)):
        unmarked = _report(task, marking, is_final=True)
        return replace(unmarked, verdict=Verdict.WRONG_ANSWER, findings=broken), []
    while marking.remaining and not marking.first_failure:
        yield Progress(len(marking.results), len(task.cases))
        yield from marking.advance(FULL)
    if not (failing := marking.first_failure):
        return _report(task, marking, is_final=True), marking.results
    failure = comparison_of(task, failing)
    yield Interim(replace(_report(task, marking, is_final=False), failure=failure))
    is_scored = True
    try:
        while marking.remaining:
            yield from marking.advance(BRIEF)
    except (Problem, Fault):
        is_scored = False  # The verdict stands, but a score would be unfair.
    return replace(_report(task, marking, is_final=is_scored), failure=failure), marking.results


def _overall(task: Task, results: list[Result], known: Sequence[Mistake]) -> list[Finding]:
    if mistake := known_mistake(task, results, known):
        return [mistake]
    sides = ((r.case.expected, r.observation.channels) for r in results if not r.case.is_large)
    outputs = [
        (output.text(one, task.rules), output.text(other, task.rules)) for one, other in sides
    ]
    factor = common_factor(outputs, task.rules)
    return [Finding(factor)] if factor else []


def _size(result: Result) -> tuple[bool, int, int]:
    return result.case.hidden, result.case.action.text.count("\n"), result.case.size


def _with_smallest(
    task: Task, submission: Submission, report: Report, results: list[Result]
) -> Steps[Report]:
    first = next(result for result in results if result.failed)
    # A test is no smaller for having a shorter name.
    if first.met_limit or first.case.action.kind == "tests":
        return report
    start = min((result for result in results if result.way == first.way), key=_size)
    trials = Trials(task, submission, start.case)
    case = (yield from trials.shrink(start)).case
    if case is not first.case:
        # Run in full this time. A program that depends on chance may not fail again.
        again = yield from attempt(task, submission, case, FULL)
        if again.way != first.way:
            return report
        report = replace(report, smallest=comparison_of(task, again))
    if case.action.kind == "script" and case.action.stdin.endswith("\n"):
        unended = yield from trials.on(case.action.stdin.removesuffix("\n"))
        if unended and not unended.failed:
            return replace(report, findings=[Finding(Note("newline.matters")), *report.findings])
    return report


def report_on(
    task: Task, submission: Submission, suspects: Suspects | None = None
) -> Steps[Report]:
    """Yields a `Progress` as cases pass, then an `Interim` whenever there is more to show."""
    report, results = yield from mark(task, submission)
    first = next((result for result in results if result.failed), None)
    if not first or first.is_syntax_error(task.entry):
        return report
    try:
        known = (yield from suspects(first)) if suspects else task.mistakes
        report = replace(report, findings=_overall(task, results, known))
        yield Interim(report)
        report = yield from _with_smallest(task, submission, report, results)
        shown = report.smallest or report.failure
        assert shown
        case = replace(first.case, action=shown.action, files=shown.files)
        shown = replace(
            shown, findings=shown.findings + (yield from working(task, submission, case))
        )
        return (
            replace(report, smallest=shown) if report.smallest else replace(report, failure=shown)
        )
    except (Problem, Fault):
        return report  # Nothing that follows a verdict may take it away.
