"""Each channel of a run brings its comparison, its fingerprint and its view."""

from typing import Protocol

from drillpad.model.observations import Channels
from drillpad.model.reports import Pane
from drillpad.model.task import Rules


class Channel(Protocol):
    def text(self, channels: Channels, rules: Rules) -> str:
        """What `compare.py` is given, and what a known answer holds."""

    def agrees(self, expected: Channels, actual: Channels, rules: Rules) -> bool: ...

    def fingerprint(self, expected: Channels, actual: Channels, rules: Rules) -> str:
        """The same for all outputs that the rules take for the same."""

    def panes(self, expected: Channels, actual: Channels, rules: Rules) -> list[Pane]: ...
