"""Records a run line by line, for the step-through."""

import atexit
import os
import sys
from types import FrameType
from typing import Any

from drillpad.sandbox.guest import home, streams
from drillpad.sandbox.guest.probes.values import is_data, show

_MAX_CHARACTERS = 3_000_000
_FRAMES = 8


class Recorder:
    """A step holds the stack before a line runs. Values are indexes into one table of texts."""

    def __init__(self, entry: str, steps: int) -> None:
        self._file = home.path_of(entry)
        self._most_steps = steps
        self._steps: list[dict[str, object]] = []
        self._texts: dict[str, int] = {}
        self._characters = 0
        self._output: list[str] = []
        self._sent = False

    def start(self) -> None:
        self._listen()
        atexit.register(self._send)
        streams.last_reports.append(lambda: self._send(cut=True))
        sys.settrace(self._on_event)

    def _listen(self) -> None:
        real_write = sys.stdout.write

        def write(text: str) -> int:
            count = real_write(text)
            self._output.append(text[:_MAX_CHARACTERS])
            self._characters += count
            return count

        vars(sys.stdout)["write"] = write

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != self._file:
            return None
        if event == "call":
            return self._on_event
        if len(self._steps) >= self._most_steps or self._characters > _MAX_CHARACTERS:
            self._send(cut=True)
            os._exit(0)
        result = ""
        if event == "exception":
            if issubclass(argument[0], StopIteration | GeneratorExit):
                return self._on_event
            result = argument[0].__name__
        elif event == "return":
            result = show(argument, 2)
        self._record(
            frame,
            "end" if (event, frame.f_code.co_name) == ("return", "<module>") else event,
            result,
        )
        return self._on_event

    def _record(self, innermost: FrameType, event: str, result: str) -> None:
        frames = []
        frame: FrameType | None = innermost
        while frame:
            if frame.f_code.co_filename == self._file:
                frames.append(frame)
            frame = frame.f_back
        shown = frames if len(frames) <= _FRAMES else [*frames[: _FRAMES - 1], frames[-1]]
        self._steps.append(
            {
                "line": innermost.f_lineno,
                "event": event,
                "result": result,
                "depth": len(frames),
                "stack": [self._describe(frame) for frame in shown],
                "printed": "".join(self._output),
            }
        )
        self._output.clear()

    def _describe(self, frame: FrameType) -> dict[str, object]:
        # Inside a comprehension, a module's frame lists only the comprehension's variables.
        is_module = frame.f_code.co_name == "<module>"
        scope = {**frame.f_globals, **frame.f_locals} if is_module else frame.f_locals
        variables = [
            (name, self._intern(show(value)))
            for name, value in scope.items()
            if name.isidentifier() and not name.startswith("__") and is_data(value)
        ]
        self._characters += 16 * len(variables)
        return {"name": frame.f_code.co_name, "line": frame.f_lineno, "variables": variables}

    def _intern(self, text: str) -> int:
        if text not in self._texts:
            self._texts[text] = len(self._texts)
            self._characters += len(text)
        return self._texts[text]

    def _send(self, cut: bool = False) -> None:
        sys.settrace(None)
        if not self._sent:
            self._sent = True
            streams.report(trace={"steps": self._steps, "texts": list(self._texts), "cut": cut})


def install(entry: str, steps: int) -> None:
    Recorder(entry, steps).start()
