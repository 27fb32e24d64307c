"""What is done with a program. Each has a driver of its name in `sandbox/guest/actions`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal


@dataclass(frozen=True)
class Script:
    """`python3 ENTRY ARGS < stdin`."""

    stdin: str = ""
    args: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    """Files to run first, unheard, in the same namespace: a lesson's earlier cells."""
    kind: Literal["script"] = "script"

    @property
    def text(self) -> str:
        """The input, as an author writes it and a learner sees it."""
        return self.stdin

    def with_text(self, text: str) -> "Script":
        return replace(self, stdin=text)


@dataclass(frozen=True)
class Calls:
    """Import the program, then run statements with its names in scope."""

    statements: str = ""
    kind: Literal["calls"] = "calls"

    @property
    def text(self) -> str:
        return self.statements

    def with_text(self, text: str) -> "Calls":
        return Calls(text)


@dataclass(frozen=True)
class Tests:
    """Run pytest. A case has one test, and a job may have many."""

    __test__ = False

    nodes: tuple[str, ...] = ()
    """Node ids. A file's name stands for all its tests."""
    kind: Literal["tests"] = "tests"

    @property
    def text(self) -> str:
        return "\n".join(self.nodes)

    def with_text(self, text: str) -> "Tests":
        return Tests(tuple(text.splitlines()))


@dataclass(frozen=True)
class Invoke:
    """Call one of Drillpad's own functions in the runner, and report what it returns."""

    function: str
    """Its path below `drillpad.sandbox`, such as `authoring.functions.generate`."""
    arguments: Mapping[str, Any] = field(default_factory=dict)
    kind: Literal["invoke"] = "invoke"


Action = Script | Calls | Tests
"""What a case can ask."""
