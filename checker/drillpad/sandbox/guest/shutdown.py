"""The end of a run. Taking the interpreter apart is most of a short run, and seldom shows."""

import gc
import io
import os
import sys
from itertools import compress
from types import GeneratorType

from drillpad.sandbox.guest.collector import Fuse

# Past this many collections there may be a million objects, and listing them would strain the heap.
_MOST_COLLECTIONS = 30
_FILES = (io.TextIOWrapper, io.BufferedReader, io.BufferedWriter, io.FileIO)


def _is_inert(item: object) -> bool:
    """A spent generator, or a file with nothing to flush. Programs often leave one about."""
    if isinstance(item, GeneratorType):
        return not item.gi_suspended
    # A subclass may have a `close` of its own.
    if not isinstance(item, _FILES) or type(item) not in _FILES:
        return False
    try:
        return item.closed or not item.writable()
    except ValueError:
        return True  # It was detached from its file.


def _standard_files() -> set[int]:
    """The layers of stdout and stderr, which `finish` flushes itself."""
    texts = [sys.__stdout__, sys.__stderr__]
    buffers = [getattr(text, "buffer", None) for text in texts]
    layers = [*texts, *buffers, *(getattr(buffer, "raw", None) for buffer in buffers)]
    return {id(layer) for layer in layers if type(layer) in _FILES}


def _has_finalizers() -> bool:
    """Whether anything that the run made, such as an open file, acts when it is freed."""
    if sum(generation["collections"] for generation in gc.get_stats()) > _MOST_COLLECTIONS:
        return True
    # In a short run, objects from before the checkpoint are still frozen, and so not listed.
    made = gc.get_objects()
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__")} - {Fuse}
    if not kinds:
        return False
    standard = _standard_files()
    acting = compress(made, map(kinds.__contains__, map(type, made)))
    return not all(id(item) in standard or _is_inert(item) for item in acting)


def _ran_to_its_end() -> bool:
    """CPython removes `__file__` after the last line, which `sys.exit` never reaches."""
    return not hasattr(sys, "last_exc") and not hasattr(sys.modules.get("__main__"), "__file__")


def finish() -> None:
    """The last exit handler."""
    if _has_finalizers():
        gc.unfreeze()  # Or the frozen objects would keep the program's alive.
    elif _ran_to_its_end():
        try:
            for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
                stream.flush()  # type: ignore[union-attr]
        except Exception:
            return  # CPython knows what to make of that.
        os._exit(0)
