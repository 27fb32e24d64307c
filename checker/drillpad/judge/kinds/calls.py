"""Functions and classes, tried by statements."""

from dataclasses import replace

from drillpad.judge.channels import answers, files
from drillpad.judge.kinds.base import Kind
from drillpad.judge.text.shrink import Test
from drillpad.model.observations import Channels, Observation, Raised
from drillpad.model.steps import Steps
from drillpad.model.task import Task


def _errors(channels: Channels) -> set[str]:
    return {answer.error.type for answer in channels.answers if answer.error}


class CallsKind(Kind):
    channels = (answers, files)

    def settle(self, expected: Channels, observation: Observation) -> tuple[Observation, bool]:
        given = observation.channels.answers
        for wanted, answer in zip(expected.answers, given, strict=False):
            if answer.error and not answers.is_expected(answer.error, wanted):
                return observation.with_error(answer.error), True
        return observation, observation.crashed or len(given) < len(expected.answers)

    def expectation(self, observation: Observation) -> Channels:
        """A site must not show the reference's lines, nor what it prints on import."""
        kept = tuple(
            replace(
                a, error=a.error and Raised(a.error.type, a.error.message, classes=a.error.classes)
            )
            for a in observation.channels.answers
        )
        return Channels(answers=kept, files=observation.channels.files)

    def is_comparable(self, expected: Channels, original: Channels) -> bool:
        return _errors(expected) <= _errors(original)

    def shrink(self, task: Task, text: str, test: Test) -> Steps[str]:
        from drillpad.judge.statements.shrink import shrink

        examples = [case.action.text for case in task.cases if not case.is_large]
        return shrink(text, test, None if task.validator else examples)
