"""Threads without threads: a started thread runs when the current one would wait.

That is one of the orders that real threads may take. It fails only when a thread must wait for one
beneath it on the stack, and then the run ends with a message, not with another answer.
"""

import time
from collections import deque
from collections.abc import Callable

from drillpad.guest import failures, streams

_FOREVER = float("inf")
# Real threads that wake this close together come in any order.
_SLACK_SECONDS = 0.02
_OVERDUE_SECONDS = 1
_real_sleep = time.sleep


class Abandoned(BaseException):
    """Unwinds a daemon thread that waits for work while the program has somewhere to go."""


class Task:
    def __init__(self, run: Callable[[], None], daemon: bool) -> None:
        self.run = run
        self.daemon = daemon
        self.started = time.monotonic()


waiting: deque[Task] = deque()
running: list[Task] = []
_beneath: list[tuple[Callable[[], bool], float]] = []
_abandoned = False


def run_next(ready: Callable[[], bool] = lambda: True, deadline: float = _FOREVER) -> None:
    """Run the oldest waiting thread. This one could go on once `ready()` or at `deadline`."""
    running.append(waiting.popleft())
    _beneath.append((ready, deadline))
    try:
        running[-1].run()
    finally:
        _beneath.pop()
        running.pop()


def run_overdue() -> None:
    """Serve a program that waits for its threads by spinning."""
    if waiting and not running and time.monotonic() - waiting[0].started > _OVERDUE_SECONDS:
        run_next()


def wait(ready: Callable[[], bool], timeout: float | None) -> bool:
    """Let other threads run until `ready()` or the timeout, and say which it was."""
    global _abandoned
    deadline = _FOREVER if timeout is None else time.monotonic() + timeout
    while waiting and not ready():
        run_next(ready, deadline)
    if ready():
        return True
    if any(can_go() or wakes + _SLACK_SECONDS < deadline for can_go, wakes in _beneath):
        if not running[-1].daemon:
            failures.unsupported("threads")
        _abandoned = True
        raise Abandoned
    if _abandoned and timeout != 0:
        failures.unsupported("threads")
    streams.keep_flowing()
    while (remaining := deadline - time.monotonic()) > 0:
        _real_sleep(min(remaining, 3600))
    return False


def sleep(seconds: float, /) -> None:
    """Delay execution for the given number of seconds."""
    if not isinstance(seconds, int | float) or not seconds >= 0:
        _real_sleep(seconds)
    else:
        wait(lambda: False, seconds)
