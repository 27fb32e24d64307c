"""A case's time follows the reference's time on the same device. The runs here are pretend."""

import pytest

from drillpad.diagnose.errors import explain
from drillpad.judge.trial import attempt
from drillpad.model.jobs import Outcome
from drillpad.model.task import Case, Task
from drillpad.sandbox.host.pool import drive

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


@pytest.mark.parametrize(
    ("expected_lines", "printed", "verdict", "said"),
    [
        (1, {"stdout": "1\n" * 50_000}, "output-limit", "ending.flood"),
        (1, {"stdout": "debug\n" * 100}, "time-limit", "ending.time"),
        (1, {"stderr": "1\n" * 50_000}, "time-limit", "ending.time"),
        (60_000, {"stdout": "1\n" * 50_000}, "time-limit", "ending.time"),
    ],
)
def test_endless_printing_is_too_much_output_on_a_slow_device_too(
    expected_lines, printed, verdict, said
):
    case = Case("a", "", "1\n" * expected_lines)
    trial = drive(attempt(Task((case,)), "", case), lambda _: Outcome(**printed, ending="time"))
    assert (trial.verdict, explain(trial.outcome, trial.limits).key) == (verdict, said)
