"""The step-through's recordings, from real runs."""

from drillpad.assist.recording import record
from drillpad.model.actions import Script
from drillpad.model.recording import Trace
from drillpad.model.task import Case, Task
from drillpad.sandbox.host.pool import drive


def recorded(runner, program):
    task = Task(())
    return drive(record(task, task.submission(program), Case("", Script())), runner.run)


def test_a_recording_has_the_stack_the_changes_and_the_output(runner):
    program = "def twice(n):\n    return 2 * n\nd = {'a': {1}}\nd['b'] = [twice(2)]\nprint(d['b'])"
    recording = recorded(runner, program)
    assert [step.line for step in recording.steps] == [1, 3, 4, 2, 2, 5, 5]
    assert [frame.name for frame in recording.steps[3].stack] == ["twice", "<module>"]
    assert recording.steps[4].result == "4"
    [(_, value, before)] = recording.steps[5].stack[0].variables
    assert recording.texts[before] == "{'a': {1}}"
    assert recording.texts[value] == "{'a': {1}, 'b': [4]}"
    assert [step.printed for step in recording.steps[-2:]] == ["", "[4]\n"]
    assert not recording.cut


def test_a_recording_is_bounded_and_says_so(runner):
    recording = recorded(runner, "rows = []\nwhile True: rows.append([0] * 99)")
    assert (len(recording.steps), recording.cut) == (Trace().steps, True)


def test_recording_runs_none_of_the_programs_code(runner):
    program = "class A(list):\n  def __repr__(s): print(1)\n  __len__ = __repr__\na = A()\na"
    recording = recorded(runner, program)
    assert "A([])" in recording.texts
    assert not any(step.printed for step in recording.steps)
