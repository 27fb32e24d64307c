"""For a replay after the engine's stack overflowed: slower built-ins that do not recurse in C.

Calls from Python to Python take no native stack. Calls through `functools.cache`, or through a
generator that `sum` drives, take about 1 KB each of a stack that a page cannot enlarge.
"""

import builtins
import functools
import importlib.util
import sys
from collections.abc import Callable, Iterable
from types import GeneratorType
from typing import Any


def _python_cache_wrapper() -> object:
    """The library's own fallback, which it uses when the C version cannot be imported."""
    assert functools.__spec__ and functools.__spec__.loader
    copy = importlib.util.module_from_spec(functools.__spec__)
    native = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    functools.__spec__.loader.exec_module(copy)
    sys.modules["_functools"] = native
    return copy._lru_cache_wrapper


def _draining(native: Callable[..., object]) -> Callable[..., object]:
    @functools.wraps(native)
    def drain_first(*args: Any, **kwargs: Any) -> object:
        if len(args) and type(args[0]) is GeneratorType:
            args = ([item for item in args[0]], *args[1:])  # noqa: C416 (list() recurses in C)
        return native(*args, **kwargs)

    return drain_first


def _any(items: Iterable[object], /) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def _all(items: Iterable[object], /) -> bool:
    return not _any(not item for item in items)


def install() -> None:
    vars(functools)["_lru_cache_wrapper"] = _python_cache_wrapper()
    vars(builtins).update({f.__name__: _draining(f) for f in (sum, min, max, sorted)})
    vars(builtins).update(any=_any, all=_all)
    # The wrappers are frames too, so the limit that the program sees is half the real one.
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(2 * get_limit())
    sys.getrecursionlimit = lambda: get_limit() // 2
    sys.setrecursionlimit = lambda limit: set_limit(min(2 * limit, 2**31 - 1))
