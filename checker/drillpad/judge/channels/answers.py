"""What each statement of a `calls` case returns, prints and raises."""

from collections.abc import Iterable
from itertools import zip_longest

from drillpad.judge import values
from drillpad.judge.text import compare
from drillpad.judge.text.diff import diff
from drillpad.model.findings import Note
from drillpad.model.observations import Answer, Channels, Raised
from drillpad.model.reports import Pane
from drillpad.model.task import Rules

_NONE = "null"
_AS_WRITTEN = Rules(layout="spacing")


def is_expected(error: Raised, expected: Answer) -> bool:
    """The program's own subclass of the expected exception will do."""
    return expected.error is not None and expected.error.type in error.classes


def same_answer(expected: Answer, actual: Answer, rules: Rules) -> bool:
    if not compare.agrees(expected.printed, actual.printed, rules):
        return False
    if not (expected.error and actual.error):
        return expected.error is actual.error and values.same_value(
            expected.value, actual.value, rules
        )
    same_message = rules.messages == "ignore" or expected.error.message == actual.error.message
    return is_expected(actual.error, expected) and same_message


def first_difference(expected: Channels, actual: Channels, rules: Rules) -> int | None:
    pairs = enumerate(zip(expected.answers, actual.answers, strict=False))
    return next((at for at, pair in pairs if not same_answer(*pair, rules)), None)


def _response(answer: Answer, *, show_none: bool = False) -> str:
    """What the interactive prompt would show."""
    printed = answer.printed.removesuffix("\n") + "\n" if answer.printed else ""
    if answer.error:
        return printed + f"{answer.error.type}: {answer.error.message}".removesuffix(": ") + "\n"
    if answer.value is None or (answer.value == _NONE and not show_none):
        return printed
    return f"{printed}{values.written(answer.value)}\n"


def _prompted(source: str) -> str:
    return ">>> " + source.replace("\n", "\n... ") + "\n"


def _transcript(answers: Iterable[Answer], others: Iterable[Answer]) -> str:
    """None is shown only where the other side has something else."""
    return "".join(
        _prompted(answer.source)
        + _response(answer, show_none=other is not None and other.value != _NONE)
        for answer, other in zip_longest(answers, others)
        if answer
    )


def text(channels: Channels, rules: Rules) -> str:
    return "".join(map(_response, channels.answers))


def agrees(expected: Channels, actual: Channels, rules: Rules) -> bool:
    as_many = len(expected.answers) == len(actual.answers)
    return as_many and first_difference(expected, actual, rules) is None


def fingerprint(expected: Channels, actual: Channels, rules: Rules) -> str:
    return repr(
        [
            (values.fingerprint(a.value), compare.canonical(a.printed, rules), bool(a.error))
            for a in actual.answers
        ]
    )


def _printed_on_import(channels: Channels) -> str:
    later = sum(len(answer.printed) for answer in channels.answers)
    return channels.stdout[: len(channels.stdout) - later]


def panes(expected: Channels, actual: Channels, rules: Rules) -> list[Pane]:
    same = agrees(expected, actual, rules)
    # The diff marks only the statements whose difference counts.
    pairs = list(zip(expected.answers, actual.answers, strict=False))
    wanted = [given if same_answer(answer, given, rules) else answer for answer, given in pairs]
    wanted += expected.answers[len(pairs) :]
    given = _transcript(actual.answers, expected.answers)
    rows = [] if same else diff(_transcript(wanted, actual.answers), given, _AS_WRITTEN)
    shown = _transcript(expected.answers, actual.answers)
    found = [Pane(Note("pane.calls"), shown, given, same, rows)]
    if other_output := _printed_on_import(actual):
        found.append(Pane(Note("pane.other_output"), None, other_output, agrees=True))
    return found
