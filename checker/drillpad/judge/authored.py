"""Jobs that call an author's functions, which run in the runner like all other course code."""

import json
from collections.abc import Mapping
from typing import Any

from drillpad.model.jobs import MEGABYTE, ExerciseError, Job, Limits, Outcome, Steps

_DRIVER = "from drillpad.sandbox.authoring.functions import main\nmain()\n"
_LIMITS = Limits(seconds=60, memory=1024 * MEGABYTE, output=256 * MEGABYTE)


def tool_job(name: str, files: Mapping[str, str], **arguments: object) -> Job:
    """A call of a function in `drillpad.sandbox.authoring.functions`."""
    return Job(_DRIVER, json.dumps([name, arguments]), _LIMITS, files, {"brief": True})


def call_tool(name: str, files: Mapping[str, str], **arguments: object) -> Steps[Any]:
    outcome = yield tool_job(name, files, **arguments)
    if outcome.failure or "result" not in outcome.facts:
        file = next((name for name in files if name.endswith(".py")), "")
        line = outcome.error.line if outcome.error and outcome.error.file == file else 0
        raise ExerciseError(file, line, describe_failure(outcome))
    return outcome.facts["result"]


def describe_failure(outcome: Outcome) -> str:
    """For authors: how a run of their own code went wrong."""
    if outcome.platform_limit:
        return f"meets a limit of the runner ({outcome.platform_limit.replace('_', ' ')})"
    if outcome.error:
        return f"raises {outcome.error.type}: {outcome.error.message}".removesuffix(": ")
    if outcome.ending == "exit":
        return f"exits with status {outcome.exit}"
    return f"exceeds the {outcome.ending} limit"


def refusals(name: str, source: str, calls: list[list[str]]) -> Steps[list[str | None]]:
    """What `validate.py` or `compare.py` says to each call: None, or why it refuses."""
    return call_tool("refusals", {f"{name}.py": source}, function=name, calls=calls)
