import pytest

from drillpad.assist.complete import complete
from drillpad.assist.lint import lint
from drillpad.catalogue import say

LIBRARY = {"math": ["log", "sqrt"], "collections": ["Counter"]}


def test_an_undefined_name_is_an_error_at_its_place():
    [problem] = lint("print('é😀', totl)")
    assert (problem.severity, problem.start, problem.end) == ("error", 13, 17)


def test_an_unused_import_is_only_a_warning():
    assert [problem.severity for problem in lint("import os")] == ["warning"]


def test_errors_that_only_the_compiler_finds_are_shown():
    assert [problem.line for problem in lint("x = 1\nreturn x")] == [2]


@pytest.mark.parametrize(
    ("source", "key", "words"),
    [
        ("totl", "undefined_name", "undefined name 'totl'"),
        ("import os\nimport os\nos", "redefined", "'os' from line 1"),
        ("print({'a': 1, 'a': 2})", "repeated_key", "key a "),
        ("print(f'a')", "plain_f_string", "placeholders"),
        ("if x\n  pass", "expected", "':'"),
        ("print(1", "never_closed", "'('"),
        ("if 1:\npass", "missing_indent", "indented"),
        ("if x = 1: pass", "equals", "'=='"),
        ("print(“a”)", "invalid_character", "“"),
        ("continue", "outside_loop", "'continue'"),
        ("print('%s %s' % (1,))", "other", "2 placeholder(s)"),
    ],
)
def test_a_problem_is_worded_by_the_catalogue(source, key, words):
    note = lint(source)[0].note
    assert note.key == f"lint.{key}" and words in say(note)


def test_completion_offers_the_programs_names_but_not_its_prose():
    names = complete("total = 1  # remark\n'string'\n", "", LIBRARY)
    assert {"total", "print", "while"} <= set(names)
    assert not {"remark", "string"} & set(names)


def test_completion_knows_modules_by_any_name():
    assert complete("import math as m\nm.", "", LIBRARY) == ["log", "sqrt"]
    assert complete("from collections import ", "", LIBRARY) == ["Counter"]
    assert complete("import ", "", LIBRARY) == ["math", "collections"]
    assert "append" in complete("math = []\nmath.", "", LIBRARY)
