"""The search's one entry."""

from collections.abc import Sequence

from drillpad.model.jobs import Submission
from drillpad.model.repairs import Located
from drillpad.model.reports import Mark
from drillpad.model.steps import Steps
from drillpad.model.task import Task


def locate(task: Task, submission: Submission, marks: Sequence[Mark]) -> Steps[Located]:
    """`marks` are those of the submission's report."""
    yield from ()
    return Located()
