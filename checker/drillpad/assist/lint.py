"""Problems to show in the editor while the learner types."""

import ast
import re
import warnings
from dataclasses import dataclass

from pyflakes import checker, messages

_WORD = re.compile(r"\w+|\S?")
_ERRORS = (messages.UndefinedName, messages.UndefinedLocal)
# `from math import *` is a beginner's habit, not a fault.
_IGNORED = (messages.ImportStarUsed, messages.ImportStarUsage)


@dataclass(frozen=True)
class Problem:
    line: int
    start: int
    """Columns count UTF-16 units, as editors do."""
    end: int
    severity: str
    message: str


def _problem(lines: list[str], line: int, column: int, severity: str, message: str) -> Problem:
    line = min(max(line, 1), len(lines))
    text = lines[line - 1]
    column = min(max(column, 0), len(text))
    word = _WORD.match(text, column)
    ends = (column, word.end() if word else column)
    start, end = (at + sum(ord(character) > 0xFFFF for character in text[:at]) for at in ends)
    return Problem(line, start, end, severity, message)


def lint(source: str) -> list[Problem]:
    lines = source.split("\n")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source)
            compile(tree, "main.py", "exec", dont_inherit=True)
        found = checker.Checker(tree, "main.py").messages
    except SyntaxError as error:
        return [_problem(lines, error.lineno or 1, (error.offset or 1) - 1, "error", error.msg)]
    except (RecursionError, MemoryError, ValueError):
        return []
    problems = []
    for item in found:
        if not isinstance(item, _IGNORED):
            column = len(lines[item.lineno - 1].encode()[: item.col].decode(errors="ignore"))
            severity = "error" if isinstance(item, _ERRORS) else "warning"
            text = item.message % item.message_args
            problems.append(_problem(lines, item.lineno, column, severity, text))
    return sorted(problems, key=lambda problem: (problem.line, problem.start))
