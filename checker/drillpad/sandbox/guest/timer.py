"""The runner sends a signal ten times a second. Until something subscribes, it has no effect."""

import _signal  # type: ignore[import-not-found]
from collections.abc import Callable

_subscribers: list[Callable[[], None]] = []


def _on_signal(_number: int, _frame: object) -> None:
    try:
        for subscriber in _subscribers:
            subscriber()
    except RecursionError:
        pass  # The program is near its limit, which is not for the timer to exceed.


def subscribe(subscriber: Callable[[], None]) -> None:
    if subscriber not in _subscribers:
        _subscribers.append(subscriber)
        _signal.signal(_signal.SIGURG, _on_signal)
