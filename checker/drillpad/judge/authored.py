"""Jobs that call a function in the runner, where all of a course's code runs."""

from collections.abc import Sequence
from typing import Any

from drillpad.model.actions import Invoke
from drillpad.model.jobs import MEGABYTE, Files, Job, Limits
from drillpad.model.observations import Observation
from drillpad.model.probes import BRIEF
from drillpad.model.problems import Problem
from drillpad.model.steps import Steps, run
from drillpad.model.task import Task

_LIMITS = Limits(seconds=60, memory=1024 * MEGABYTE, output=256 * MEGABYTE)


def invocation(
    function: str, files: Files | None = None, entry: str = "", **arguments: object
) -> Job:
    """`entry` is the author's file that the function will load, if there is one."""
    return Job(files or {}, Invoke(function, arguments), entry, _LIMITS, BRIEF)


def invoke(
    function: str, files: Files | None = None, entry: str = "", **arguments: object
) -> Steps[Any]:
    job = invocation(function, files, entry, **arguments)
    observation = yield from run(job)
    if not observation.ended_well or "result" not in observation.facts:
        raise problem_in(observation, entry, entry)
    return observation.facts["result"][-1]


def problem_in(observation: Observation, entry: str, file: str, fix: str = "") -> Problem:
    """A failed run of the author's `file`, which the job knew as `entry`."""
    place, message = observation.place, what_went_wrong(observation)
    if place and place.file != entry:
        return Problem(file, 0, f"{message} (at {place.file}:{place.line}){fix}")
    return Problem(file, place.line if place else 0, message + fix)


def what_went_wrong(observation: Observation) -> str:
    """For authors: how a run of their own code ended."""
    if observation.limit:
        return f"meets a limit of the runner ({observation.limit.replace('_', ' ')})"
    if error := observation.error:
        return f"raises {error.type}: {error.message}".removesuffix(": ")
    if observation.ending == "exit":
        return f"exits with status {observation.channels.status or 0}"
    return f"exceeds the {observation.ending} limit"


def _refusals(task: Task, name: str, source: str, **arguments: object) -> Steps[list[str | None]]:
    files = {**task.files, **task.helpers, f"{name}.py": source}
    return invoke(f"authoring.functions.{name}", files, f"{name}.py", **arguments)


def validate(task: Task, texts: Sequence[str]) -> Steps[list[str | None]]:
    """For each input: None if it is legal, or else why not."""
    if task.validator is None or not texts:
        return [None] * len(texts)
    return (yield from _refusals(task, "validate", task.validator, texts=texts))


def compare(task: Task, text: str, expected: str, actual: str) -> Steps[str | None]:
    """None if `compare.py` accepts the output, or else why not."""
    calls = [[text, expected, actual]]
    [reason] = yield from _refusals(task, "compare", task.comparer or "", calls=calls)
    return reason
