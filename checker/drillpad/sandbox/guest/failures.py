"""How a run that fails is shown to the learner and reported to the judge."""

import os
import sys
from types import FrameType, TracebackType

from drillpad.sandbox.guest import streams
from drillpad.sandbox.guest.probes import errors

# Skips the traceback and the values, which are slow to make. For runs that nobody will read.
brief = False

_HOME = os.getcwd() + "/"
_TOO_LARGE = ("index-sized integer", "repeated string is too long", "repeated bytes are too long")
_LIMITS: list[tuple[type[BaseException], tuple[str, ...], str]] = [
    (OverflowError, ("C long", "C ssize_t", "C unsigned long", "time_t"), "word_size"),
    (ValueError, ("0 <= x <= sys.", "valid range for prec", "valid range for E"), "word_size"),
    (Exception, ("'l' format requires", "'L' format requires"), "word_size"),
    (ImportError, ("_multiprocessing", "_posixshmem", "sem_open"), "processes"),
    (OSError, ("does not support processes", "Function not implemented"), "processes"),
    (AttributeError, ("'os' has no attribute 'fork'",), "processes"),
    (AttributeError, ("attribute 'alarm'", "attribute 'setitimer'"), "signals"),
    (RuntimeError, ("can't start new thread",), "threads"),
    (Exception, ("no such function: ", "no such module: "), "sqlite"),
    (AttributeError, ("'hashlib' has no attribute 'scrypt'",), "module"),
    (AttributeError, ("'time' has no attribute 'tzset'",), "module"),
    (Exception, ("unsupported locale setting",), "module"),
]


def _is_learners(filename: str) -> bool:
    return filename.startswith(_HOME)


def _limit_behind(error: BaseException) -> str:
    text = errors.message_of(error)
    for kind, signs, limit in _LIMITS:
        if isinstance(error, kind) and any(sign in text for sign in signs):
            return limit
    if isinstance(error, ModuleNotFoundError) and error.name in sys.stdlib_module_names:
        return "module"
    return ""


def _is_out_of_memory(error: BaseException) -> bool:
    # What a 64-bit Python would fail to allocate, a 32-bit one cannot even count.
    uncountable = isinstance(error, OverflowError) and any(s in str(error) for s in _TOO_LARGE)
    return uncountable or isinstance(error, MemoryError)


def on_exception(_: object, error: BaseException, trace: TracebackType | None) -> None:
    sys.settrace(None)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    innermost = None
    while trace:
        if _is_learners(trace.tb_frame.f_code.co_filename):
            innermost = trace
        trace = trace.tb_next
    facts = errors.describe(error, innermost, with_values=not brief)
    facts["file"] = str(facts["file"]).removeprefix(_HOME)
    streams.report(error=facts, limit=_limit_behind(error), memory=_is_out_of_memory(error))
    if not brief:
        _print_traceback(error)


def _print_traceback(error: BaseException) -> None:
    import traceback

    summary = traceback.TracebackException.from_exception(error)
    linked: list[traceback.TracebackException | None] = [summary]
    for link in linked:
        if link:
            link.stack[:] = [frame for frame in link.stack if _is_learners(frame.filename)]
            linked += [link.__cause__, link.__context__, *(link.exceptions or ())]
    sys.stderr.write("".join(summary.format()).replace(f'File "{_HOME}', 'File "'))


def on_halt(frame: FrameType | None) -> None:
    while frame and frame.f_code.co_filename != f"{_HOME}main.py":
        frame = frame.f_back
    if frame:
        streams.report(line=frame.f_lineno)


def unsupported(limit: str) -> None:
    """End the run at a limit of the platform, in a way that the program cannot catch."""
    on_halt(sys._getframe())
    streams.report(limit=limit)
    streams.close_run()
    os._exit(1)
