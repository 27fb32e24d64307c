"""Finds small changes to the reference that no case notices."""

from dataclasses import dataclass, replace

from drillpad.checks.prepare import MOST_GENERATED, Prepared, generate
from drillpad.checks.soundness import first_failure
from drillpad.judge.authored import call_tool, refusals
from drillpad.judge.trial import BRIEF
from drillpad.model.jobs import Job, Steps
from drillpad.model.task import Case, Task

_UNUSED_SEED = 1000


@dataclass(frozen=True)
class Survivor:
    line: int
    before: str
    after: str
    catcher: str | None
    """A legal input that exposes the change, if one was found."""


def _further_cases(prepared: Prepared) -> Steps[Task]:
    task, generator = prepared.task, prepared.exercise.generator
    texts = (yield from generate(generator, _UNUSED_SEED, MOST_GENERATED)) if generator else []
    reasons: list[str | None] = [None] * len(texts)
    if task.validator and texts:
        reasons = yield from refusals("validate", task.validator, [[text] for text in texts])
    cases = []
    for text, reason in zip(texts, reasons, strict=True):
        if reason is None and not Case("", text, "").is_heavy:
            outcome = yield Job(task.reference or "", text, task.limits, options=BRIEF)
            cases += [] if outcome.failure else [Case("", text, outcome.stdout)]
    return replace(task, cases=tuple(sorted(cases, key=lambda case: len(case.input))))


def mutate(prepared: Prepared) -> tuple[int, list[Survivor]]:
    """How many changes were tried, and those that passed every case."""
    bench, task = prepared.bench, prepared.task
    mutants = bench.run(call_tool("mutants", {}, source=task.reference))
    failures = bench.map(first_failure(task, mutant["program"]) for mutant in mutants)
    alive = [mutant for mutant, failure in zip(mutants, failures, strict=True) if not failure]
    if not alive:
        return len(mutants), []
    further = bench.run(_further_cases(prepared))
    catches = bench.map(first_failure(further, mutant["program"]) for mutant in alive)
    return len(mutants), [
        Survivor(
            mutant["line"], mutant["before"], mutant["after"], caught.case.input if caught else None
        )
        for mutant, caught in zip(alive, catches, strict=True)
    ]
