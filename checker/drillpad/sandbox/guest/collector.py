"""Keeps the cycle collector away from the checkpoint's objects, for as long as a run is short.

Frozen objects cost a short run nothing, and `shutdown` can list just what the run made. But the
collector paces itself by the objects that it can mark as alive, and it does not look through
frozen ones, such as the globals of `__main__`. It would then scan all that a program keeps there
at every other step, which takes quadratic time. So its first collection thaws everything.
"""

import gc


class Fuse:
    """Garbage that only the collector can free. It runs no Python, so no program can notice."""

    __slots__ = ("cycle",)
    __del__ = staticmethod(gc.unfreeze)

    def __init__(self) -> None:
        self.cycle = self


def freeze() -> None:
    """Call it last before a checkpoint."""
    gc.freeze()
    Fuse()
