"""Stops a variant by counting its steps, so that the same variants are stopped on every device."""

import sys
from types import CodeType

from drillpad.sandbox.guest import timer

_monitoring = vars(sys)["monitoring"]  # The host's Python, which checks the types, may lack it.
_EVENTS = _monitoring.events
_TOOL = 4
# A value that doubles in each pass fills the memory long before the steps run out.
_LARGEST_VALUE = 400_000
_EARLY_STEPS = 160
# The clock only stops a loop inside a library, whose steps are not counted.
_MOST_SIGNALS = 8


class Endless(BaseException):
    pass


class Meter:
    def __init__(self) -> None:
        self.steps = 0
        """Calls and jumps since `start`."""
        self.returned_from = 0
        """The line of the latest return, if `watch` was asked for that."""
        self._most = self._signals = 0
        _monitoring.use_tool_id(_TOOL, "screen")
        _monitoring.register_callback(_TOOL, _EVENTS.JUMP, self._step)
        _monitoring.register_callback(_TOOL, _EVENTS.PY_START, self._step)
        _monitoring.register_callback(_TOOL, _EVENTS.PY_RETURN, self._return)
        timer.subscribe(self._signal)

    def watch(self, code: CodeType, *, with_returns: bool) -> None:
        events = _EVENTS.JUMP | _EVENTS.PY_START | (_EVENTS.PY_RETURN if with_returns else 0)
        _monitoring.set_local_events(_TOOL, code, events)
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                self.watch(inner, with_returns=with_returns)

    def start(self, most: int) -> None:
        self.steps = self._signals = self.returned_from = 0
        self._most = most

    def stop(self) -> bool:
        """Whether the run was cut short, even if the program caught that."""
        most, self._most = self._most, 0
        return self.steps > most

    def _step(self, _code: CodeType, _offset: int, _target: int = 0) -> None:
        self.steps = steps = self.steps + 1
        if steps > self._most:
            raise Endless
        if steps > 15 and not steps % (6 if steps < _EARLY_STEPS else 256):
            values = sys._getframe(1).f_locals.values()
            sized = [v for v in values if type(v) in (list, str, int, tuple)]
            if sized and max(map(sys.getsizeof, sized)) > _LARGEST_VALUE:
                self._give_up()

    def _return(self, _code: CodeType, _offset: int, _value: object) -> None:
        self.returned_from = sys._getframe(1).f_lineno

    def _signal(self) -> None:
        self._signals += 1
        if self._most and self._signals > _MOST_SIGNALS:
            self._give_up()

    def _give_up(self) -> None:
        self.steps = self._most + 1
        raise Endless
