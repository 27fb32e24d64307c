"""Values, from the runner to the judge's comparison."""

import pytest

from drillpad.judge.values import fingerprint, same_value, written
from drillpad.model.actions import Calls
from drillpad.model.jobs import Job
from drillpad.model.steps import run
from drillpad.model.task import Rules
from drillpad.sandbox.host.pool import drive

PROGRAM = """
from collections import Counter, defaultdict, deque, namedtuple, OrderedDict
from datetime import date
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from itertools import count
Point = namedtuple("Point", "x y")
Suit = Enum("Suit", "HEARTS CLUBS")
class Box: pass
class Stack(list): pass
class Liar(int):
    def __eq__(self, other): return True
    def __index__(self): return 1
class Ones:
    def __iter__(self): return self
    def __next__(self): return 1
ring = []
ring.append(ring)
"""
SAME = [
    ("{'a': 1, 'b': 2}", "Counter('bba')"),
    ("{1: [2]}", "defaultdict(list, {1: [2]})"),
    ("{1: 2, 3: 4}", "OrderedDict([(3, 4), (1, 2)])"),
    ("{'a', 'b', (1, 2)}", "frozenset([(1, 2), 'b', 'a'])"),
    ("(1, 2)", "Point(1, 2)"),
    ("[0.3, 0]", "[0.1 + 0.2, 0.0]"),
    ("{'a': 0.3}", "{'a': 0.1 + 0.2}"),
    ("2.0", "2"),
    ("float('nan')", "float('nan')"),
    ("10 ** 5000", "10 ** 5000"),
    ("(n for n in [1, 2])", "map(abs, [-1, 2])"),
    ("count()", "(n for n in count())"),
    ("Decimal('1.50')", "Decimal('1.5')"),
    ("(1 for _ in count())", "Ones()"),
    ("ring", "ring"),
]
DIFFERENT = [
    ("[1]", "(1,)"),
    ("1", "'1'"),
    ("True", "1"),
    ("None", "0"),
    ("[1, 2]", "[2, 1]"),
    ("[1, 2]", "iter([1, 2])"),
    ("[1]", "deque([1])"),
    ("10 ** 30", "10 ** 30 + 1"),
    ("10 ** 12", "10.0 ** 12 + 1"),
    ("0.1", "0.1000001"),
    ("1", "Liar(2)"),
    ("Box()", "None"),
    ("[1]", "Box()"),
    ("b'a'", "'a'"),
    ("Suit.HEARTS", "Suit.CLUBS"),
    ("date(2030, 1, 1)", "date(2030, 1, 2)"),
    ("Fraction(1, 3)", "Fraction(1, 4)"),
]


def values_of(runner, *expressions):
    job = Job({"main.py": PROGRAM}, Calls("\n".join(expressions)))
    return [answer.value for answer in drive(run(job), runner.run).channels.answers]


@pytest.mark.parametrize("pair", SAME, ids=" and ".join)
def test_values_that_are_the_same(runner, pair):
    expected, actual = values_of(runner, *pair)
    assert expected and same_value(expected, actual, Rules())
    assert fingerprint(expected) == fingerprint(actual)


@pytest.mark.parametrize("pair", DIFFERENT, ids=" and ".join)
def test_values_that_differ(runner, pair):
    expected, actual = values_of(runner, *pair)
    assert expected and actual and not same_value(expected, actual, Rules())


def test_an_instance_is_judged_by_what_is_asked_of_it(runner):
    for pair in (("Box()", "Stack()"), ("Stack()", "Box()")):
        assert same_value(*values_of(runner, *pair), Rules())


def test_floats_follow_the_rules_and_counts_do_not(runner):
    third, rounded, three, four = values_of(runner, "[1 / 3]", "[0.333]", "3", "4")
    assert same_value(third, rounded, Rules(decimals=3))
    assert same_value(third, rounded, Rules(absolute=0.001))
    assert not same_value(third, rounded, Rules(decimals=4))
    assert not same_value(three, four, Rules(absolute=1))


def test_a_value_is_written_as_python_writes_it(runner):
    texts = ["{'b': [1, (2,)], 'a': set()}", "(None, True, 'é\\n', 1.5, b'x')", str(2**70)]
    assert list(map(written, values_of(runner, *texts))) == texts
