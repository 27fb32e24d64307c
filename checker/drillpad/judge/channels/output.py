"""Standard output, with the prompts kept apart."""

from drillpad.judge.text import compare
from drillpad.judge.text.diff import clip, diff
from drillpad.model.findings import Note
from drillpad.model.observations import Channels
from drillpad.model.reports import Dialogue, Pane
from drillpad.model.task import Rules

_SHOWN_PROMPTS = 200


def text(channels: Channels, rules: Rules) -> str:
    if rules.prompts == "match":
        return channels.stdout
    pieces, start = [], 0
    for prompt in channels.prompts:
        pieces.append(channels.stdout[start : prompt.end - len(prompt.text)])
        start = prompt.end
    return "".join(pieces) + channels.stdout[start:]


def has_prompts(channels: Channels) -> bool:
    return any(prompt.text for prompt in channels.prompts)


def dialogue(channels: Channels) -> list[str]:
    """Output and typed lines in turn, starting with output."""
    pieces, start = [], 0
    for prompt in channels.prompts[:_SHOWN_PROMPTS]:
        pieces += [clip(channels.stdout[start : prompt.end]), f"{prompt.typed}\n"]
        start = prompt.end
    return [*pieces, clip(channels.stdout[start:])]


def agrees(expected: Channels, actual: Channels, rules: Rules) -> bool:
    if compare.agrees(text(expected, rules), text(actual, rules), rules):
        return True
    # One of the two may `print` what the other passes to `input`.
    prompted = has_prompts(expected) or has_prompts(actual)
    return prompted and compare.agrees(expected.stdout, actual.stdout, rules)


def fingerprint(expected: Channels, actual: Channels, rules: Rules) -> str:
    return compare.canonical(text(actual, rules), compare.rules_for(text(expected, rules), rules))


def panes(expected: Channels, actual: Channels, rules: Rules) -> list[Pane]:
    wanted, given, same = (
        text(expected, rules),
        text(actual, rules),
        agrees(expected, actual, rules),
    )
    prompted = has_prompts(expected) or has_prompts(actual)
    return [
        Pane(
            title=Note("pane.output"),
            expected=wanted,
            actual=given,
            agrees=same,
            diff=[] if same else diff(wanted, given, rules),
            dialogue=Dialogue(dialogue(expected), dialogue(actual)) if prompted else None,
        )
    ]
