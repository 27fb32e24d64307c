"""Applies every rule to a prepared exercise, side by side."""

from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace

from drillpad.checks import rules
from drillpad.checks.prepare import Prepared
from drillpad.checks.working import working_names_are_set
from drillpad.course.programs import Program
from drillpad.model.steps import Steps
from drillpad.model.task import Mistake
from drillpad.sandbox.host.assets import OTHER_HASH_SEEDS
from drillpad.sandbox.host.pool import Bench

_RULES_WITHOUT_RUNS = (rules.some_case_is_shown, rules.ties_have_scores, rules.outputs_are_written)


def _start(prepared: Prepared, bench: Bench, key: object, rule: Steps[None]) -> Future[None]:
    return bench.start(bench.remembered([prepared.key, key], type(None), rule))


def start_minimum(prepared: Prepared) -> list[Future[None]]:
    """What must hold before any verdict is given."""
    task = prepared.task
    answers = [(prepared.inputs[case.name], case) for case in task.cases]
    keyed: list[tuple[object, Steps[None]]] = [
        ("empty", rules.empty_program_fails(task)),
        *(
            (["answer", case.name, given.answer], rules.known_answer_holds(task, given, case))
            for given, case in answers
            if given.answer is not None
        ),
    ]
    return [_start(prepared, prepared.bench, key, rule) for key, rule in keyed]


def report_broken(prepared: Prepared, started: Iterable[Future[None]]) -> None:
    """Waits for the rules, and reports each that does not hold."""
    for rule in started:
        with prepared.exercise.folder.collecting():
            rule.result()


def _start_rules(prepared: Prepared) -> list[Future[None]]:
    exercise, task = prepared.exercise, prepared.task
    reference = Program(task.reference or "", "solution.py")
    keyed: list[tuple[object, Steps[None]]] = [
        ("code rules", rules.obeys_the_code_rules(task, reference)),
        ("boundaries", rules.no_value_on_a_rounding_boundary(prepared)),
        ("working", working_names_are_set(prepared)),
        (["starter", exercise.starter], rules.starter_fails(task, exercise.starter)),
        *((["right", p.source], rules.right_program_passes(prepared, p)) for p in exercise.right),
    ]
    return start_minimum(prepared) + [_start(prepared, prepared.bench, k, r) for k, r in keyed]


def _report_mistakes(prepared: Prepared, found: list[tuple[Program, Mistake]]) -> None:
    owners: dict[tuple[tuple[str, str], ...], Program] = {}
    for program, mistake in found:
        owner = owners.setdefault(tuple(sorted(mistake.fingerprints.items())), program)
        if not any(mistake.fingerprints.values()):
            problem = "this mistake passes every case; add a case that exposes it"
        elif {"!SyntaxError", "!IndentationError"} & set(mistake.fingerprints.values()):
            problem = "this mistake is not valid Python; correct it"
        elif owner.message != program.message:
            other = f"{owner.file}:{owner.line}"
            problem = f"this mistake cannot be told from {other}; add a case on which they differ"
        else:
            continue
        prepared.exercise.folder.report(program.file, problem, program.line)


def check_soundness(prepared: Prepared) -> tuple[Mistake, ...]:
    """Report every rule that the exercise breaks, and return its mistakes' behaviour."""
    exercise, bench = prepared.exercise, prepared.bench
    benches = map(bench.with_hash_seed, OTHER_HASH_SEEDS)
    repeats = [
        _start(prepared, other, "repeats", rules.reference_repeats(prepared)) for other in benches
    ]
    started = _start_rules(prepared)
    mistakes = [bench.start(prepared.mistake(program)) for program in exercise.wrong]
    for rule in _RULES_WITHOUT_RUNS:
        with exercise.folder.collecting():
            rule(prepared)
    # The hash seeds find the same fault, so one report is enough.
    with exercise.folder.collecting():
        for future in repeats:
            future.result()
    report_broken(prepared, started)
    found = []
    for program, mistake in zip(exercise.wrong, mistakes, strict=True):
        with exercise.folder.collecting():
            found.append((program, mistake.result()))
    _report_mistakes(prepared, found)
    # These are published, and an edit quotes the reference.
    is_public = exercise.settings.site.reference
    return tuple(mistake if is_public else replace(mistake, edit=None) for _, mistake in found)
