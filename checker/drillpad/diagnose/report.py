"""Checking a submission: the verdict first, then the score, then all that explains them."""

from contextlib import suppress
from dataclasses import dataclass, replace

from drillpad.diagnose.clues import clues
from drillpad.diagnose.comparison import comparison_of
from drillpad.diagnose.errors import without_its_line
from drillpad.diagnose.mistakes import known_mistake
from drillpad.diagnose.nearest import nearest_passing
from drillpad.diagnose.patterns import common_factor
from drillpad.diagnose.several import several_mistakes
from drillpad.diagnose.slowest import slowest_line
from drillpad.diagnose.suspects import Suspects
from drillpad.diagnose.working import working
from drillpad.judge.channels import output
from drillpad.judge.code_rules import broken_rules
from drillpad.judge.inputs import Trials
from drillpad.judge.marking import Marking, attempt
from drillpad.judge.results import Result, fingerprint
from drillpad.judge.scoring import groups_of, marks_of, score_of
from drillpad.model.actions import Action
from drillpad.model.findings import Finding, Note
from drillpad.model.jobs import Submission
from drillpad.model.probes import BRIEF, FULL
from drillpad.model.problems import Fault, Problem
from drillpad.model.reports import Comparison, Interim, Progress, Report, Verdict
from drillpad.model.steps import Steps
from drillpad.model.task import Task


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


def _one_mistake(suspects: Suspects, results: list[Result], first: Result) -> Steps[list[Finding]]:
    task, known = suspects.task, []
    for number in (yield from suspects.like(first.case, fingerprint(task, first))):
        known.append((yield from suspects.whole(number)))
    return list(filter(None, [known_mistake(task, results, known)]))


def _factor(task: Task, results: list[Result]) -> list[Finding]:
    sides = ((r.case.expected, r.observation.channels) for r in results if not r.case.is_large)
    outputs = [
        (output.text(one, task.rules), output.text(other, task.rules)) for one, other in sides
    ]
    factor = common_factor(outputs, task.rules)
    return [Finding(factor)] if factor else []


def _size(result: Result) -> tuple[bool, int, int]:
    return result.case.hidden, result.case.action.text.count("\n"), result.case.size


def _smallest(
    task: Task, submission: Submission, results: list[Result], first: Result
) -> Steps[tuple[Result, Trials | None]]:
    """The smallest input that fails as the first does, and the search that found it."""
    # A test is no smaller for having a shorter name.
    if first.met_limit or first.case.action.kind == "tests":
        return first, None
    start = min((result for result in results if result.way == first.way), key=_size)
    trials = Trials(task, submission, start.case)
    case = (yield from trials.shrink(start)).case
    if case is first.case:
        return first, trials
    # Run in full this time. A program that depends on chance may not fail again.
    again = yield from attempt(task, submission, case, FULL)
    return (again, trials) if again.way == first.way else (first, None)


def _last_line_break(trials: Trials, action: Action) -> Steps[list[Finding]]:
    if action.kind != "script" or not action.stdin.endswith("\n"):
        return []
    unended = yield from trials.on(action.stdin.removesuffix("\n"))
    return [Finding(Note("newline.matters"))] if unended and not unended.failed else []


@dataclass
class _Explanation:
    """Adds to a report, the quickest things first. It can be cut short at any step."""

    task: Task
    submission: Submission
    report: Report

    def _show(self, shown: Comparison, *, is_first: bool) -> Interim:
        report = self.report
        self.report = (
            replace(report, failure=shown) if is_first else replace(report, smallest=shown)
        )
        return Interim(self.report)

    def build(self, suspects: Suspects, results: list[Result], first: Result) -> Steps[None]:
        task, submission = self.task, self.submission
        named = yield from _one_mistake(suspects, results, first)
        self.report = replace(self.report, findings=named or _factor(task, results))
        yield Interim(self.report)

        smallest, trials = yield from _smallest(task, submission, results, first)
        nearest = []
        if trials and (unended := (yield from _last_line_break(trials, smallest.case.action))):
            self.report = replace(self.report, findings=unended + self.report.findings)
        elif trials:
            nearest = nearest_passing(task, smallest, filter(None, trials.results.values()))
        shown, is_first = comparison_of(task, smallest), smallest is first
        yield self._show(replace(shown, findings=shown.findings + nearest), is_first=is_first)

        if slowest := (yield from slowest_line(task, submission, smallest)):
            shown = replace(shown, findings=[slowest, *map(without_its_line, shown.findings)])
        lines = yield from clues(task, submission, smallest)
        worked = [] if smallest.met_limit else (yield from working(task, submission, smallest.case))
        # An error is the first thing to know. A line of the program says more than a wrong output.
        is_error = smallest.verdict != Verdict.WRONG_ANSWER
        findings = shown.findings + lines if is_error else lines + shown.findings
        yield self._show(replace(shown, findings=findings + nearest + worked), is_first=is_first)

        if not named:
            named = yield from several_mistakes(suspects, results, smallest)
            # On one input, what was seen to happen outweighs a likeness.
            named = [f for f in named if not (lines and f.note.key == "mistake.here")]
            self.report = replace(self.report, findings=named + self.report.findings)


def report_on(
    task: Task, submission: Submission, suspects: Suspects | None = None
) -> Steps[Report]:
    """Yields a `Progress` as cases pass, then an `Interim` whenever there is more to show."""
    report, results = yield from mark(task, submission)
    first = next((result for result in results if result.failed), None)
    if not first or first.is_syntax_error(task.entry):
        return report
    explanation = _Explanation(task, submission, report)
    # Nothing that follows a verdict may take it away.
    with suppress(Problem, Fault):
        yield from explanation.build(suspects or Suspects(task, task.mistakes), results, first)
    return explanation.report
