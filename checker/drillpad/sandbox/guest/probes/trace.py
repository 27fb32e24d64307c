"""The step-through's probe: it searches a run for a step, or records a window of steps."""

import builtins
import weakref
from collections.abc import Callable
from itertools import count
from typing import Any

from drillpad.sandbox.guest.probes import jumps
from drillpad.sandbox.guest.probes.changes import Change
from drillpad.sandbox.guest.probes.contents import about, library_of
from drillpad.sandbox.guest.probes.window import Window

_SEARCHES: dict[str, type[jumps.Search]] = {
    "line": jumps.Line,
    "depth": jumps.Depth,
    "change": Change,
    "output": jumps.Output,
    "character": jumps.Character,
    "error": jumps.Error,
    "statement": jumps.Statement,
    "end": jumps.Search,
}


def _hash_in_order() -> None:
    """A set of the program's objects goes by their addresses, which differ between replays."""
    build_class, numbers = builtins.__build_class__, count()
    known: dict[int, tuple[int, Callable[[], object]]] = {}

    def number_of(self: object) -> int:
        number, holder = known.get(id(self), (0, lambda: None))
        if holder() is not self:
            try:
                holder = weakref.ref(self)
            except TypeError:
                holder = lambda: self  # noqa: E731
            number = next(numbers)
            known[id(self)] = number, holder
        return number

    def build(*arguments: Any, **options: Any) -> Any:
        kind = build_class(*arguments, **options)
        if issubclass(type(kind), type) and not library_of(kind):
            bases = about(kind, "__mro__")[:-1]
            if not any("__hash__" in about(base, "__dict__") for base in bases):
                type.__setattr__(kind, "__hash__", number_of)
        return kind

    builtins.__build_class__ = build


def install(
    entry: str, at: int, before: int, steps: int, moment: int, jump: dict[str, Any] | None
) -> None:
    """`moment` is the runner's affair: see `web/sandbox/fixed.ts`."""
    _hash_in_order()
    if not jump:
        Window(entry, at, before, steps).start()
    elif jump["to"] != "wrong":  # For that the judge needs only to see what the program does.
        _SEARCHES[jump["to"]](entry, at, steps, jump).start()
