"""The exit status. It counts where the reference ends through `sys.exit`."""

from drillpad.model.findings import Note
from drillpad.model.observations import Channels
from drillpad.model.reports import Pane
from drillpad.model.task import Rules


def text(channels: Channels, rules: Rules) -> str:
    return str(channels.status or 0)


def agrees(expected: Channels, actual: Channels, rules: Rules) -> bool:
    return (expected.status or 0) == (actual.status or 0)


def fingerprint(expected: Channels, actual: Channels, rules: Rules) -> str:
    return text(actual, rules)


def panes(expected: Channels, actual: Channels, rules: Rules) -> list[Pane]:
    same = agrees(expected, actual, rules)
    if expected.status is None or (same and not expected.status):
        return []
    return [Pane(Note("pane.status"), text(expected, rules), text(actual, rules), same)]
