"""The cases of a `tests` exercise: what pytest finds. The reference must pass them all."""

from dataclasses import replace

from drillpad.checks.cases import FIXES, RESOLUTION_SECONDS
from drillpad.course.exercise import Exercise
from drillpad.judge.authored import problem_in
from drillpad.judge.kinds.tests import tests_in
from drillpad.model.actions import Tests
from drillpad.model.observations import Observation, TestRun
from drillpad.model.probes import BRIEF
from drillpad.model.problems import Problem
from drillpad.model.steps import Steps, run
from drillpad.model.task import Case

# For all the tests together, as a check gives each its own time.
_LEAST_SECONDS = 120


def _unfinished(exercise: Exercise, observation: Observation) -> Problem:
    task, error, place = exercise.task, observation.error, observation.place
    fix = FIXES.get(error.type if error else "", "; correct it")
    if error and error.type == "ModuleNotFoundError" and exercise.settings.module == "main":
        fix = (
            f"; if that is the learner's module, set `module` in exercise.toml. Otherwise{fix[1:]}"
        )
    if place and place.file != task.entry:
        return problem_in(observation, place.file, place.file, fix)
    return problem_in(observation, task.entry, "solution.py", fix)


def _failed(test: TestRun) -> Problem:
    file, _, name = test.node.partition("::")
    error = test.error
    why = f"{error.type}: {error.message}".partition("\n")[0] if error else "it fails"
    line = error.line if error and error.file == file else 0
    return Problem(file, line, f"solution.py does not pass {name} ({why}); correct one of them")


def find_tests(exercise: Exercise) -> Steps[list[Case]]:
    """A test that the reference skips, or that is marked to fail, is no case."""
    task, files = exercise.task, exercise.test_files
    everything = Case("", Tests(tuple(files)), files=files)
    limits = replace(task.limits, seconds=max(task.limits.seconds, _LEAST_SECONDS))
    observation = yield from run(
        task.job(task.submission(task.reference or ""), everything, BRIEF, limits)
    )
    tests = tests_in(observation)
    if observation.crashed or len(tests) < sum(observation.facts.get("collected", [])):
        raise _unfinished(exercise, observation)
    for test in tests:
        if test.outcome in ("failed", "error"):
            raise _failed(test)
    # One file of tests may import another, unless that would show what is hidden.
    cases = [
        Case(
            test.node,
            Tests((test.node,)),
            seconds=round(test.seconds, 1) if test.seconds > 5 * RESOLUTION_SECONDS else 0.0,
        )
        for test in tests
        if test.outcome == "passed"
    ]
    if not cases:
        raise Problem(next(iter(files)), 0, "has no test that runs; name the functions test_...")
    hiding = {case.name.partition("::")[0] for case in cases if exercise.hides(case.name)}
    shown = {name: file for name, file in files.items() if name not in hiding}
    for case in cases:
        if (file := case.name.partition("::")[0]) in hiding and not exercise.hides(case.name):
            raise Problem(
                file,
                0,
                "has hidden tests and others, so the site would show them all; "
                "move the hidden ones to a file of their own",
            )
    return [replace(case, files=files if exercise.hides(case.name) else shown) for case in cases]
