"""Errors in plain words, and recordings, from real runs."""

import pytest

from drillpad.assist.recording import record
from drillpad.catalogue import say
from drillpad.judge.feedback import trouble_in
from drillpad.model.jobs import Job, Limits
from drillpad.sandbox.guest.probes.trace import MAX_STEPS
from drillpad.sandbox.host.pool import drive

SENTENCES = {
    "print(totl)": "the name totl",
    "def f():\n  n += 1\nf()": "n is used in this function before",
    "input()": "after the last line",
    "def f(): f()\nf()": "kept calling itself",
    "if 1:\nprint()": "indentation",
    "print(": "cannot read this line",
    "import nothere": "no module nothere",
    "open('input.txt')": "arrives through input()",
    "int('1.5')": "The text '1.5' is not a number",
    "a, b = 'x'.split()": "unpacks 2 values, but was given 1",
    "a, b = 1, 2, 3": "unpacks 2 values, but was given more",
    "import math; math.log(0)": "logarithm of 0",
    "max([])": "max() was given nothing",
    "[2, 1].sort()[0]": "is None",
    "[].push(1)": "list has no push",
    "1 + '1'": "int with one of type str",
    "'1' + 1": "str with one of type int",
    "' '.join([1])": "join needs strings",
    "sum = 0; sum([])": "hide a function",
    "{[1]: 2}": "list cannot be a dictionary key",
    "d = {1: 1}\nfor k in d: d[k + 1] = 1": "changed while a loop",
    "index = {'a': 1}; word = 'b'; index[word]": "index has no key 'b'",
    "row = [1, 2]; i = 2; row[i]": "row has length 2, so row[i] does not exist",
    "words = []; 1 / len(words)": "divides by len(words), which is zero",
    "raise SystemExit(3)": "exit status 3",
}


@pytest.mark.parametrize("program", SENTENCES)
def test_a_common_error_gets_a_sentence(runner, program):
    assert SENTENCES[program] in say(trouble_in(runner.run(Job(program)), Limits()).note)


def test_an_error_comes_with_its_line_and_the_values_involved(runner):
    trouble = trouble_in(runner.run(Job("other = 5\nrow, i = [1], 3\nother + row[i]")), Limits())
    assert (trouble.line, trouble.values) == (3, {"row": "[1]", "i": "3"})


def test_a_stopped_loop_says_where_it_was(runner):
    assert runner.run(Job("n = 0\n\nwhile True: n += 1", limits=Limits(0.2))).line == 3


def test_a_recording_has_the_stack_the_changes_and_the_output(runner):
    program = "def twice(n):\n    return 2 * n\nd = {'a': {1}}\nd['b'] = [twice(2)]\nprint(d['b'])"
    recording = drive(record(program, "", Limits()), runner.run)
    assert [step.line for step in recording.steps] == [1, 3, 4, 2, 2, 5, 5]
    assert [frame.name for frame in recording.steps[3].stack] == ["twice", "<module>"]
    assert recording.steps[4].result == "4"
    [(_, value, before)] = recording.steps[5].stack[0].variables
    assert recording.texts[before] == "{'a': {1}}"
    assert recording.texts[value] == "{'a': {1}, 'b': [4]}"
    assert [step.printed for step in recording.steps[-2:]] == ["", "[4]\n"]
    assert not recording.cut


def test_a_recording_is_bounded_and_says_so(runner):
    recording = drive(
        record("rows = []\nwhile True: rows.append([0] * 99)", "", Limits()), runner.run
    )
    assert (len(recording.steps), recording.cut) == (MAX_STEPS, True)


def test_recording_runs_none_of_the_programs_code(runner):
    program = "class A(list):\n  def __repr__(s): print(1)\n  __len__ = __repr__\na = A()\na"
    recording = drive(record(program, "", Limits()), runner.run)
    assert "A([])" in recording.texts
    assert not any(step.printed for step in recording.steps)
