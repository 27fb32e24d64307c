"""Reports suspicious things as a program does them. `drillpad.diagnose.clues` reads the reports.

A rule looks at one node of the syntax tree. Where it finds its pattern it adds a call, so that
nothing is said of code that did not run.
"""

import ast

from drillpad.sandbox.guest.probes.rewrite import run_instead, tree_of
from drillpad.sandbox.guest.probes.watch import (
    expressions,
    functions,
    loops,
    passes,
    sharing,
    text,
)
from drillpad.sandbox.guest.probes.watch.program import Program

_RULES = (
    *functions.RULES,
    *loops.RULES,
    *expressions.RULES,
    *sharing.RULES,
    *passes.RULES,
    *text.RULES,
)


def install(entry: str, starter: str, reference: str, is_imported: bool) -> None:
    program = Program(tree_of(entry), starter, reference, is_imported)
    for node in ast.walk(program.tree):
        for rule in _RULES:
            rule(program, node)
    run_instead(entry, program.rewritten())
