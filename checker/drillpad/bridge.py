"""The page's one entry into the judge, in JSON. `web/client/judge.ts` is the other end."""

import json
from dataclasses import fields
from typing import Any

from drillpad.assist.recording import record
from drillpad.judge.check import check, examine
from drillpad.judge.feedback import trouble_in
from drillpad.model.jobs import ExerciseError, Job, Limits, Outcome, Steps
from drillpad.model.task import Task

_task = Task(())
# A page does one thing at a time, so starting something cancels what went before.
_work: Steps[object] | None = None


def _advance(outcome: Outcome | None) -> dict[str, object]:
    assert _work
    updates = []
    try:
        step = _work.send(outcome)  # type: ignore[arg-type]
        while not isinstance(step, Job):
            updates.append(step)
            step = _work.send(Outcome())
    except StopIteration as stop:
        return {"updates": updates, "result": stop.value}
    except ExerciseError as error:
        return {"updates": updates, "fault": str(error)}
    return {"updates": updates, "job": step}


def _answer(request: dict[str, Any]) -> object:
    global _task, _work
    match request:
        case {"type": "ping"}:
            return None
        case {"type": "load", "task": task}:
            _task = Task.from_json(json.loads(task))
            return None
        case {"type": "lint", "program": program}:
            from drillpad.assist.lint import lint

            return lint(program)
        case {"type": "complete", "before": before, "after": after}:
            from library_names import NAMES

            from drillpad.assist.complete import complete

            return complete(before, after, NAMES)
        case {"type": "explain", "outcome": outcome, "limits": limits}:
            return trouble_in(Outcome(**outcome), Limits(**limits))
        case {"type": "resume", "outcome": outcome}:
            return _advance(Outcome(**outcome))
        case {"type": "check", "program": program}:
            _work = check(_task, program)
        case {"type": "examine", "program": program, "input": text, "outcome": outcome}:
            _work = examine(_task, program, text, Outcome(**outcome))
        case {"type": "record", "program": program, "input": text}:
            _work = record(program, text, _task.limits)
        case _:
            raise ValueError(f"unknown request {request.get('type')!r}")
    return _advance(None)


def _plain(value: Any) -> dict[str, object]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def handle(request: bytes) -> str:
    return json.dumps(_answer(json.loads(request)), default=_plain)
