"""Keeps the cycle collector away from the checkpoint's objects, for as long as a run is short.

Frozen objects cost a short run nothing, and `shutdown` can list just what the run made. But the
collector paces itself by the objects that it can mark as alive, and it does not look through
frozen ones, such as the globals of `__main__`. It would then scan all that a program keeps there
at every other step, which takes quadratic time. So everything thaws after a few of its passes.
"""

import gc
from collections.abc import Callable

_FROZEN_PASSES = 8
_stock_collect = gc.collect
_unlit: list[list["Fuse"]] = []


class Fuse:
    """A cycle that acts when the collector frees it.

    The action must be built in: Python code would show in a trace, and fail in deep recursion.
    """

    __slots__ = ("__del__", "cycle")

    def __init__(self, action: Callable[[], None]) -> None:
        self.__del__ = action
        self.cycle = self


def collect(generation: int = 2) -> int:
    """Run the garbage collector."""
    found = _stock_collect(generation)
    if _unlit:
        # Later counts must be of the program's own garbage alone.
        _unlit.clear()
        gc.unfreeze()
        _stock_collect()
    return found


def freeze() -> None:
    """Call it last before a checkpoint. Each fuse lets go of the next, and the last one thaws."""
    vars(gc)["collect"] = collect
    gc.freeze()
    fuse = Fuse(gc.unfreeze)
    for _ in range(_FROZEN_PASSES - 1):
        _unlit.append([fuse])
        fuse = Fuse(_unlit[-1].clear)
