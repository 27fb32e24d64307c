"""What the judge asks of a runner, and what it gets back.

The judge never waits. It is written as generators that yield a `Job` and are sent its `Outcome`, so
the page and the command line drive the same code, and either can cancel by not resuming it.
"""

import json
from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeVar

MEGABYTE = 1 << 20
MAX_PROGRAM_BYTES = MEGABYTE
MAX_INPUT_BYTES = 32 * MEGABYTE


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong-answer"
    RUNTIME_ERROR = "runtime-error"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"


class ExerciseError(Exception):
    """A fault of the exercise's own code, which must never become a learner's verdict."""

    def __init__(self, file: str, line: int, problem: str) -> None:
        super().__init__(f"{file}{f':{line}' if line else ''}: {problem}")
        self.file, self.line, self.problem = file, line, problem


@dataclass(frozen=True)
class Limits:
    seconds: float = 60
    memory: int = 512 * MEGABYTE
    output: int = 16 * MEGABYTE


@dataclass(frozen=True)
class Job:
    program: str
    stdin: str = ""
    limits: Limits = Limits()
    files: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, object] = field(default_factory=dict)
    """See `drillpad.sandbox.guest.start.begin`."""


@dataclass(frozen=True)
class Error:
    """An uncaught exception, as `probes.errors` describes it."""

    type: str
    message: str
    file: str
    line: int
    container: str = ""
    operand: str = ""
    size: int = -1
    values: Mapping[str, str] = field(default_factory=dict)


_ENDINGS = {
    "time": Verdict.TIME_LIMIT,
    "memory": Verdict.MEMORY_LIMIT,
    "output": Verdict.OUTPUT_LIMIT,
    "flood": Verdict.OUTPUT_LIMIT,
}


@dataclass(frozen=True)
class Outcome:
    stdout: str = ""
    stderr: str = ""
    ending: str = "exit"
    """`exit`, `time`, `memory`, `output` or `crash`. The judge turns `time` into `flood`."""
    exit: int = 0
    seconds: float = 0
    limit: str = ""
    report: str = ""
    """Lines of JSON from inside the run. The program can write here too."""

    @cached_property
    def facts(self) -> dict[str, Any]:
        facts: dict[str, Any] = {}
        for line in self.report.splitlines()[-8:]:
            try:
                facts.update(json.loads(line))
            except (ValueError, TypeError, RecursionError):
                continue
        return facts

    @property
    def failure(self) -> Verdict | None:
        """The verdict of a run that did not end well, whatever it printed."""
        if self.ending == "exit" and self.exit == 0:
            return None
        fallback = Verdict.MEMORY_LIMIT if self.facts.get("memory") else Verdict.RUNTIME_ERROR
        return _ENDINGS.get(self.ending, fallback)

    @cached_property
    def error(self) -> Error | None:
        try:
            error = Error(**self.facts["error"])
            texts = [error.type, error.message, error.file, error.container, error.operand]
            "".join([*texts, *error.values, *error.values.values()])
        except (KeyError, TypeError, AttributeError):
            return None
        return error if type(error.line) is type(error.size) is int else None

    @property
    def line(self) -> int:
        """Where in the program it failed or was stopped, or 0."""
        if self.error:
            return self.error.line if self.error.file == "main.py" else 0
        line = self.facts.get("line")
        return line if isinstance(line, int) else 0

    @property
    def platform_limit(self) -> str:
        """A key of the catalogue's `limit` table, if that is why the run failed."""
        limit = self.facts.get("limit") or self.limit
        return limit if self.failure and limit in _PLATFORM_LIMITS else ""


_PLATFORM_LIMITS = (
    *("threads", "processes", "network", "signals", "native"),
    *("stack", "word_size", "module", "sqlite"),
)


@dataclass(frozen=True)
class Note:
    """A message for a person: a key of the catalogue, and the values to fill in."""

    key: str
    values: Mapping[str, str | int | float] = field(default_factory=dict)


@dataclass(frozen=True)
class Update:
    """Something to show before the work is over. The driver answers it with an empty outcome."""

    kind: str
    value: object


T = TypeVar("T")
Steps = Generator[Job | Update, Outcome, T]
