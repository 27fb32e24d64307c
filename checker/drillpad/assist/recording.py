"""A run recorded for the step-through, checked and with its changes marked."""

from dataclasses import dataclass, replace
from typing import Any

from drillpad.judge.feedback import Trouble, clip, trouble_in
from drillpad.model.jobs import Job, Limits, Steps

_SECONDS = 10


@dataclass(frozen=True)
class Frame:
    name: str
    line: int
    variables: list[tuple[str, int, int]]
    """Name, value, and the value at the previous step or -1. Values index `Recording.texts`."""


@dataclass(frozen=True)
class Step:
    line: int
    event: str
    """`line` (about to run), `return`, `exception` or `end`."""
    result: str
    depth: int
    stack: list[Frame]
    """Innermost first. The middle of a deep stack is left out."""
    printed: str
    """Output since the previous step."""


@dataclass(frozen=True)
class Recording:
    steps: list[Step]
    texts: list[str]
    cut: bool
    trouble: Trouble | None
    stderr: str


def _steps(raw: list[dict[str, Any]]) -> list[Step]:
    steps = []
    previous: dict[tuple[int, str], dict[str, int]] = {}
    for step in raw:
        stack = []
        current = {}
        for height, frame in enumerate(step["stack"]):
            name = str(frame["name"])
            key = (0 if height == len(step["stack"]) - 1 else int(step["depth"]) - height, name)
            before = previous.get(key, {})
            current[key] = values = {str(variable): int(at) for variable, at in frame["variables"]}
            variables = [
                (variable, at, before.get(variable, -1)) for variable, at in values.items()
            ]
            stack.append(Frame(name, int(frame["line"]), variables))
        previous = current
        event, result, printed = (str(step[name]) for name in ("event", "result", "printed"))
        steps.append(Step(int(step["line"]), event, result, int(step["depth"]), stack, printed))
    return steps


def record(program: str, text: str, limits: Limits) -> Steps[Recording]:
    limits = replace(limits, seconds=min(_SECONDS, limits.seconds))
    outcome = yield Job(program, text, limits, options={"trace": True})
    try:
        raw = outcome.facts["trace"]
        recorded = _steps(raw["steps"]), list(map(str, raw["texts"])), bool(raw["cut"])
    except (KeyError, TypeError, ValueError, OverflowError):
        recorded = [], [], True
    return Recording(*recorded, trouble_in(outcome, limits), clip(outcome.stderr))
