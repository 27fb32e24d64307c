"""Each kind of case brings its channels, its way of being run and its shrinker."""

from drillpad.judge.kinds.base import Kind
from drillpad.judge.kinds.calls import CallsKind
from drillpad.judge.kinds.script import ScriptKind
from drillpad.judge.kinds.tests import TestsKind
from drillpad.model.task import Case

_KINDS = {"script": ScriptKind(), "calls": CallsKind(), "tests": TestsKind()}


def kind_of(case: Case) -> Kind:
    return _KINDS[case.action.kind]
