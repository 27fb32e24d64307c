"""Ctrl+C, SIGTERM and a closed terminal all end a command in the same way."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")
# A shell reports a signal as this plus its number.
_SIGNALLED = 128


def _end_runners() -> None:
    # A command that never imported it has started none.
    if process := sys.modules.get("drillpad.sandbox.host.process"):
        process.end_all()


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """The first signal raises KeyboardInterrupt, so that work is kept. A second ends at once."""
    received: list[int] = []

    def stop(number: int, _frame: object) -> None:
        received.append(number)
        if len(received) == 1:
            raise KeyboardInterrupt
        _end_runners()
        os._exit(_SIGNALLED + number)

    for number in (getattr(signal, name) for name in _NAMES if hasattr(signal, name)):
        if signal.getsignal(number) != signal.SIG_IGN:  # As under `nohup`.
            signal.signal(number, stop)
    try:
        yield
    except KeyboardInterrupt:
        _end_runners()
        sys.exit(_SIGNALLED + (received[0] if received else signal.SIGINT))
