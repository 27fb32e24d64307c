from drillpad.assist.complete import complete
from drillpad.assist.lint import lint

LIBRARY = {"math": ["log", "sqrt"], "collections": ["Counter"]}


def test_an_undefined_name_is_an_error_at_its_place():
    [problem] = lint("print('é😀', totl)")
    assert (problem.severity, problem.start, problem.end) == ("error", 13, 17)


def test_an_unused_import_is_only_a_warning():
    assert [problem.severity for problem in lint("import os")] == ["warning"]


def test_errors_that_only_the_compiler_finds_are_shown():
    assert [problem.line for problem in lint("x = 1\nreturn x")] == [2]


def test_completion_offers_the_programs_names_but_not_its_prose():
    names = complete("total = 1  # remark\n'string'\n", "", LIBRARY)
    assert {"total", "print", "while"} <= set(names)
    assert not {"remark", "string"} & set(names)


def test_completion_knows_modules_by_any_name():
    assert complete("import math as m\nm.", "", LIBRARY) == ["log", "sqrt"]
    assert complete("from collections import ", "", LIBRARY) == ["Counter"]
    assert complete("import ", "", LIBRARY) == ["math", "collections"]
    assert "append" in complete("math = []\nmath.", "", LIBRARY)
