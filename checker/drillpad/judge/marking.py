"""Runs a submission on a task's cases."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from drillpad.judge.clock import REFERENCE_MULTIPLE, Clock, allowance, first_allowance
from drillpad.judge.kinds import kind_of
from drillpad.judge.results import Result, floods, result_of
from drillpad.model.jobs import Limits, Submission
from drillpad.model.observations import Observation
from drillpad.model.probes import BRIEF, Probes
from drillpad.model.steps import Steps, whole
from drillpad.model.task import Case, Task

_BATCH = 32
# Once a case has run out of time the verdict is settled, and the others only add to the score.
_SECOND_LOOK_SECONDS = 0.25
_SECOND_LOOK_IN_A_SHARED_JOB = 1.0
# A program that passes nothing is given up on after so many limits, the slow kinds counting more.
_MOST_STRIKES = 8
_SLOW_STRIKE = 4


class Marking:
    """The results so far. Each call of `advance` adds at least one, or skips a case."""

    def __init__(
        self, task: Task, submission: Submission, cases: Sequence[Case] | None = None
    ) -> None:
        self.results: list[Result] = []
        self.remaining = list(task.cases if cases is None else cases)
        self._task, self._submission = task, submission
        self._clock = Clock(task.limits)

    @property
    def first_failure(self) -> Result | None:
        return next((result for result in self.results if result.failed), None)

    def _batch(self) -> Steps[list[Case]]:
        first = self.remaining[0]
        if kind_of(first).shares_jobs:
            return self.remaining
        # Most wrong programs fail the first case, and its result should not wait for others.
        if not self.results or first.is_large:
            return [(yield from whole(first))]
        batch = self.remaining[:_BATCH]
        heavy = (at for at, case in enumerate(batch) if case.is_large)
        return batch[: next(heavy, None)]

    def _second_look(self, case: Case) -> float | None:
        """The shorter time for cases after a time-out, unless each can still win points."""
        task = self._task
        if task.allowance == "granted" or task.points:
            return None
        if not any(result.timed_out for result in self.results):
            return None
        slowest = max(r.observation.seconds * (not r.timed_out) for r in self.results)
        least = _SECOND_LOOK_IN_A_SHARED_JOB if kind_of(case).shares_jobs else _SECOND_LOOK_SECONDS
        return max(least, 3 * slowest, REFERENCE_MULTIPLE * case.seconds)

    def _observe(
        self, cases: Sequence[Case], probes: Probes, limits: Limits
    ) -> Steps[list[Observation]]:
        return kind_of(cases[0]).observe(self._task, self._submission, cases, probes, limits)

    def advance(self, probes: Probes = BRIEF) -> Steps[None]:
        task, cases = self._task, (yield from self._batch())
        # The reference is timed ahead only where it is known to be slow.
        due = self._second_look(cases[0])
        if due is None and cases[0].seconds:
            due = yield from allowance(task, cases[0])
        seconds = due or first_allowance(task)
        observations = yield from self._observe(cases, probes, self._clock.limits(seconds))
        for case, observation in zip(cases, observations, strict=False):
            if observation.ending == "time" and not floods(case, observation):
                seconds = due or (yield from allowance(task, case))

                def again(limits: Limits, case: Case = case) -> Steps[Observation]:
                    return (yield from self._observe([case], probes, limits))[0]

                observation = yield from self._clock.confirm(observation, seconds, again)
            limits = replace(task.limits, seconds=seconds)
            self.results.append((yield from result_of(task, case, observation, limits)))
        del self.remaining[: len(observations)]
        self._spare_the_rest()

    def _spare_the_rest(self) -> None:
        last = self.results[-1]
        if last.is_syntax_error(self._task.entry):
            self.results += [replace(last, case=case) for case in self.remaining]
            self.remaining = []
        elif not last.met_limit:
            return
        elif kind_of(last.case).shares_jobs:
            # Each test stands alone, unless the program hangs before any test can start.
            if "collected" not in last.observation.facts:
                self.remaining = []
        elif self._task.points:
            self.remaining = [case for case in self.remaining if case.group != last.case.group]
        elif all(r.failed for r in self.results) and self._strikes() >= _MOST_STRIKES:
            self.remaining = []

    def _strikes(self) -> int:
        def is_quick(result: Result) -> bool:
            was_seen = result.observation.unsure < result.observation.seconds / 2
            return result.timed_out and was_seen and self._task.allowance != "granted"

        return sum(1 if is_quick(r) else _SLOW_STRIKE for r in self.results if r.met_limit)

    def until(self, is_enough: Callable[[Result], bool]) -> Steps[Result | None]:
        """Goes on to the first result that is enough, or else to the end."""
        looked_at = 0
        while self.remaining:
            yield from self.advance()
            if found := next(filter(is_enough, self.results[looked_at:]), None):
                return found
            looked_at = len(self.results)
        return None


def first_failure(task: Task, submission: Submission) -> Steps[Result | None]:
    return Marking(task, submission).until(lambda result: result.failed)


def attempt(
    task: Task, submission: Submission, case: Case, probes: Probes = BRIEF
) -> Steps[Result]:
    marking = Marking(task, submission, [case])
    yield from marking.advance(probes)
    return marking.results[0]
