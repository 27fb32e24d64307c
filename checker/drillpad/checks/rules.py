"""What must hold of a prepared exercise. Each rule raises a `Problem` if it does not."""

from dataclasses import replace

from drillpad.catalogue import say
from drillpad.checks.cases import name_of
from drillpad.checks.prepare import Prepared
from drillpad.course.inputs import Input
from drillpad.course.problems import excerpt
from drillpad.course.programs import Program
from drillpad.course.settings.exercise import SETTINGS
from drillpad.diagnose.comparison import comparison_of
from drillpad.judge.authored import compare, invoke, what_went_wrong
from drillpad.judge.code_rules import broken_rules
from drillpad.judge.kinds import kind_of
from drillpad.judge.marking import attempt, first_failure
from drillpad.judge.results import Result, fingerprint
from drillpad.judge.text.compare import agrees
from drillpad.judge.text.diff import diff
from drillpad.judge.text.ties import has_score
from drillpad.model.probes import BRIEF
from drillpad.model.problems import Problem
from drillpad.model.reports import Row, Verdict
from drillpad.model.steps import Steps, run_all
from drillpad.model.task import Case, Task


def _first_difference(rows: list[Row], verb: str) -> tuple[int, str]:
    row = next((row for row in rows if row.kind not in ("same", "fold")), Row("same"))
    expected, actual = (
        excerpt("".join(text for text, _ in side.parts)) if side else "nothing"
        for side in (row.expected, row.actual)
    )
    return row.expected.number if row.expected else 0, f"it {verb} {actual} in place of {expected}"


def _how_it_fails(task: Task, result: Result) -> str:
    if result.verdict != Verdict.WRONG_ANSWER:
        return f"it {what_went_wrong(result.observation)}"
    if result.refusal is not None:
        return f"compare.py refuses its output ({result.refusal})"
    pane = comparison_of(task, result).panes[0]
    if pane.diff:
        verb = "prints" if pane.title.key == "pane.output" else "gives"
        _, how = _first_difference(pane.diff, verb)
        return how
    last_line = pane.actual.strip().rpartition("\n")[2]
    return f"{say(pane.title).lower()} gives {excerpt(last_line)}"


def known_answer_holds(task: Task, given: Input, case: Case) -> Steps[None]:
    """It may hold the prompts or leave them out."""
    answer, channel = given.answer or "", kind_of(case).channels[0]
    forms = [
        channel.text(case.expected, replace(task.rules, prompts=p)) for p in ("ignore", "match")
    ]
    for text in dict.fromkeys(forms):
        if task.comparer:
            reason = yield from compare(task, case.action.text, answer, text)
            line, how = 0, None if reason is None else f"compare.py refuses its output ({reason})"
        elif agrees(answer, text, task.rules):
            return
        else:
            line, how = _first_difference(diff(answer, text, task.rules), "prints")
        if how is None:
            return
    file = given.file.rpartition(".")[0] + ".out"
    raise Problem(file, line, f"solution.py contradicts this: {how}; correct one of them")


def reference_repeats(prepared: Prepared) -> Steps[None]:
    """To be run under another hash seed, which shows up chance and the order of sets alike."""
    # The clock must not decide this.
    limits = replace(prepared.task.limits, seconds=max(60, 5 * prepared.task.limits.seconds))
    task = replace(prepared.task, allowance="granted", limits=limits)
    reference = task.submission(task.reference or "")
    if not (result := (yield from first_failure(task, reference))):
        return
    where, case = name_of(prepared.inputs[result.case.name]), result.case
    if (
        result.refusal is not None
        and kind_of(case).expectation(result.observation) == case.expected
    ):
        raise Problem("compare.py", 0, f"refuses the reference's own output on {where}; correct it")
    again = yield from attempt(task, reference, case)
    cause = (
        "with the hash seed; sort sets before you print them"
        if fingerprint(task, again) == fingerprint(task, result)
        else "between runs; seed `random`, and do not read the clock"
    )
    raise Problem("solution.py", 0, f"on {where} {_how_it_fails(task, result)}. It varies {cause}")


def no_value_on_a_rounding_boundary(prepared: Prepared) -> Steps[None]:
    task = prepared.task
    if task.rules.decimals is None:
        return
    watched = task.submission(
        (yield from invoke("authoring.rounding.watched", source=task.reference))
    )
    observations = yield from run_all([task.job(watched, case, BRIEF) for case in task.cases])
    for case, observation in zip(task.cases, observations, strict=True):
        for boundary in observation.facts.get("boundary", []):
            given = prepared.inputs[case.name]
            problem = f"formats {boundary['value']:.12g} on {name_of(given)}, a rounding boundary "
            problem += (
                f"that right programs may round either way; keep such inputs out of {given.file}"
            )
            raise Problem("solution.py", boundary["line"], problem)


def _passes(task: Task, source: str) -> Steps[bool]:
    submission = task.submission(source)
    if (yield from broken_rules(task, submission)):
        return False
    return not (yield from first_failure(task, submission))


def empty_program_fails(task: Task) -> Steps[None]:
    try:
        if not (yield from _passes(task, "")):
            return
    except Problem:
        return  # A faulty compare.py accepts nothing, and is reported wherever it is called.
    if task.comparer:
        raise Problem("compare.py", 0, "accepts a program that prints nothing; add an assert")
    reasons = {
        "script": "prints nothing, so an empty program would pass; for a function, "
        'set kind = "calls", and list any files that it writes under `outputs`',
        "calls": "is not used by any case, so an empty program would pass; call it in one",
        "tests": "is not used by any test, so an empty program would pass; import it in one",
    }
    raise Problem("solution.py", 0, reasons[task.cases[0].action.kind])


def starter_fails(task: Task, starter: str | None) -> Steps[None]:
    if starter and starter.strip() and (yield from _passes(task, starter)):
        raise Problem("starter.py", 0, "already passes; leave the learner something to do")


def obeys_the_code_rules(task: Task, program: Program) -> Steps[None]:
    for broken in (yield from broken_rules(task, task.submission(program.source))):
        rule = broken.note.values["rule"]
        what = (
            f'uses "{rule}", which is forbidden'
            if broken.place
            else f'lacks "{rule}", which is required'
        )
        raise Problem(
            program.file, broken.place.line if broken.place else 0, f"{what}; change it or the rule"
        )


def right_program_passes(prepared: Prepared, program: Program) -> Steps[None]:
    task = prepared.task
    yield from obeys_the_code_rules(task, program)
    if result := (yield from first_failure(task, task.submission(program.source))):
        where, place = name_of(prepared.inputs[result.case.name]), result.observation.place
        problem = (
            f"fails on {where}: {_how_it_fails(task, result)}; correct it, the case or solution.py"
        )
        raise Problem(
            program.file, place.line if place and place.file == task.entry else 0, problem
        )


def some_case_is_shown(prepared: Prepared) -> None:
    if all(case.hidden for case in prepared.task.cases):
        raise Problem(SETTINGS, 0, "site.hidden hides every case; leave the page some")


def ties_have_scores(prepared: Prepared) -> None:
    expectations = (case.expected for case in prepared.task.cases)
    texts = (
        text
        for e in expectations
        for text in (e.stdout, *e.files.values(), *(a.printed for a in e.answers))
    )
    lines = (line for text in texts for line in text.splitlines())
    if prepared.task.rules.ties == "any-order" and not any(map(has_score, lines)):
        problem = 'ties = "any-order" does nothing, as no line has a score (a number with a point)'
        fix = "print the scores with decimals, or write compare.py"
        raise Problem(SETTINGS, prepared.exercise.line_of("compare", "ties"), f"{problem}; {fix}")


def outputs_are_written(prepared: Prepared) -> None:
    for name in prepared.task.outputs:
        if not any(name in case.expected.files for case in prepared.task.cases):
            problem = f'solution.py never writes "{name}"; correct one of them'
            raise Problem(SETTINGS, prepared.exercise.line_of("outputs"), problem)
