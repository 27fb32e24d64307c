"""A case's time follows the reference's time on the same device. The runs here are pretend."""

import pytest

from drillpad.core.jobs import Outcome
from drillpad.core.task import Case, Task
from drillpad.core.trial import attempt
from drillpad.runner.pool import drive

CASE = Case("a", "", "1\n")


@pytest.mark.parametrize(
    ("reference", "program", "verdict"),
    [
        (0.01, 1.9, "accepted"),
        (0.01, 2.1, "time-limit"),
        (1, 9, "accepted"),
        (1, 11, "time-limit"),
        (9, 61, "time-limit"),
    ],
)
def test_the_allowance(reference, program, verdict):
    def device(job):
        needed = reference if job.program == "reference" else program
        return Outcome(
            "1\n", seconds=needed, ending="exit" if needed <= job.limits.seconds else "time"
        )

    task = Task((CASE,), reference="reference")
    assert drive(attempt(task, "program", CASE), device).verdict == verdict
