"""A run, recorded for the step-through."""

from dataclasses import dataclass

from drillpad.model.findings import Finding


@dataclass(frozen=True)
class Trace:
    """Settings of `sandbox.guest.probes.trace`."""

    steps: int = 2000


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
    ending: Finding | None
    """Why the run did not end well."""
    stderr: str
