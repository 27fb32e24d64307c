"""An author's pytest files. The tests share a job, as they share a process under pytest."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from drillpad.judge.channels import assertions
from drillpad.judge.kinds.base import Kind
from drillpad.model.actions import Tests
from drillpad.model.jobs import Limits, Submission
from drillpad.model.observations import Channels, Observation, TestRun, reported
from drillpad.model.probes import Probes
from drillpad.model.steps import Steps, run
from drillpad.model.task import Case, Task


def _apart(test: TestRun) -> Observation:
    return Observation(channels=Channels(stdout=test.printed, test=test), seconds=test.seconds)


def tests_in(observation: Observation) -> list[TestRun]:
    return reported(observation.facts, "test", TestRun)


def _split(cases: Sequence[Case], whole: Observation) -> list[Observation]:
    # What pytest itself printed is of no use to a learner.
    unfinished = replace(whole, channels=Channels())
    if "collected" not in whole.facts and whole.ending != "time":
        return [unfinished] * len(cases)
    tests = {test.node: test for test in tests_in(whole)}
    finished = takewhile(tests.__contains__, (case.action.text for case in cases))
    return [replace(_apart(tests[node]), facts=whole.facts) for node in finished] or [unfinished]


class TestsKind(Kind):
    __test__ = False

    channels = (assertions,)
    shares_jobs = True

    def observe(
        self,
        task: Task,
        submission: Submission,
        cases: Sequence[Case],
        probes: Probes,
        limits: Limits,
    ) -> Steps[list[Observation]]:
        """A test that ends the run, or meets a limit, is the first of the next job."""
        files = {name: file for case in cases for name, file in case.files.items()}
        together = Case("", Tests(tuple(case.action.text for case in cases)), files=files)
        whole = yield from run(task.job(submission, together, probes, limits))
        return _split(cases, whole)

    def alone(self, case: Case, observation: Observation) -> Observation:
        return _split([case], observation)[0]

    def settle(self, expected: Channels, observation: Observation) -> tuple[Observation, bool]:
        test = observation.channels.test
        if test and test.error and test.outcome == "error":
            return observation.with_error(test.error), True
        return observation, test is None

    def expectation(self, observation: Observation) -> Channels:
        return Channels()
