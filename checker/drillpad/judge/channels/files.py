"""The files that the exercise's `outputs` names. Text is compared like output."""

import re
import zlib

from drillpad.judge.text import compare
from drillpad.judge.text.diff import diff
from drillpad.model.findings import Note
from drillpad.model.observations import Channels
from drillpad.model.reports import Pane
from drillpad.model.task import Rules

_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


def _as_text(content: str) -> str:
    """A file that is not text stands as its size and checksum."""
    if not _NOT_TEXT.search(content):
        return content
    data = content.encode(errors="surrogateescape")
    return f"⟨{len(data)} B, CRC {zlib.crc32(data):08x}⟩\n"


def text(channels: Channels, rules: Rules) -> str:
    return "".join(map(_as_text, channels.files.values()))


def _same(name: str, expected: Channels, actual: Channels, rules: Rules) -> bool:
    wanted, given = expected.files.get(name), actual.files.get(name)
    if wanted is None or given is None:
        # A program may open its file before it finds that there is nothing to write.
        return wanted is None and not given
    return compare.agrees(_as_text(wanted), _as_text(given), rules)


def agrees(expected: Channels, actual: Channels, rules: Rules) -> bool:
    return all(_same(name, expected, actual, rules) for name in {*expected.files, *actual.files})


def fingerprint(expected: Channels, actual: Channels, rules: Rules) -> str:
    files = sorted(actual.files.items())
    return repr([(name, compare.canonical(_as_text(content), rules)) for name, content in files])


def panes(expected: Channels, actual: Channels, rules: Rules) -> list[Pane]:
    def pane(name: str) -> Pane:
        wanted, given = (_as_text(side.files.get(name, "")) for side in (expected, actual))
        same = _same(name, expected, actual, rules)
        rows = [] if same else diff(wanted, given, rules)
        return Pane(Note("pane.file", {"name": name}), wanted, given, same, rows)

    return [pane(name) for name in {**expected.files, **actual.files}]
