"""A run recorded for the step-through, checked and with its changes marked."""

from dataclasses import replace
from typing import Any

from drillpad.diagnose.errors import explain_ending
from drillpad.judge.text.diff import clip
from drillpad.model.jobs import Submission
from drillpad.model.probes import Probes
from drillpad.model.recording import Frame, Recording, Step, Trace
from drillpad.model.steps import Steps, run
from drillpad.model.task import Case, Task

_SECONDS = 10
_FROM_THE_START = Trace()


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


def record(
    task: Task, submission: Submission, case: Case, trace: Trace = _FROM_THE_START
) -> Steps[Recording]:
    limits = replace(task.limits, seconds=min(_SECONDS, task.limits.seconds))
    observation = yield from run(task.job(submission, case, Probes(trace=trace), limits))
    ending, stderr = explain_ending(observation, limits), clip(observation.stderr)
    try:
        raw = observation.facts["trace"][-1]
        texts = list(map(str, raw["texts"]))
        return Recording(_steps(raw["steps"]), texts, bool(raw["cut"]), ending, stderr)
    except (KeyError, TypeError, ValueError, OverflowError):
        return Recording(steps=[], texts=[], cut=True, ending=ending, stderr=stderr)
