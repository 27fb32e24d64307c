"""The judge never waits. It is written as generators that yield a request and are sent the answer.

So the page and the command line drive the same code, and either can cancel by not resuming it.
"""

import json
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from drillpad.model.jobs import Capture, Job, Stored
from drillpad.model.observations import Observation, observe
from drillpad.model.plain import from_plain
from drillpad.model.reports import Update
from drillpad.model.task import Case


@dataclass(frozen=True)
class Runs:
    """Answered with a capture for each job that was run: at least the first."""

    jobs: tuple[Job, ...]
    kind: Literal["runs"] = "runs"


@dataclass(frozen=True)
class Load:
    """Answered with the text of the parts, joined."""

    parts: tuple[Stored, ...]
    kind: Literal["load"] = "load"


T = TypeVar("T")
Steps = Generator[Runs | Load | Update, Any, T]


def run_some(jobs: Sequence[Job]) -> Steps[list[Observation]]:
    """The runner stops early after a job that meets a limit, or once a moment has passed."""
    captures: list[Capture] = yield Runs(tuple(jobs))
    return [observe(capture) for capture in captures]


def run_all(jobs: Sequence[Job]) -> Steps[list[Observation]]:
    observations: list[Observation] = []
    while len(observations) < len(jobs):
        observations += yield from run_some(jobs[len(observations) :])
    return observations


def run(job: Job) -> Steps[Observation]:
    [observation] = yield from run_some([job])
    return observation


def whole(case: Case) -> Steps[Case]:
    if not case.parts:
        return case
    return from_plain(Case, json.loads((yield Load(case.parts))))
