"""The slips that people make inside an expression, undone."""

import ast
import builtins
from collections.abc import Iterator

from drillpad.sandbox.syntax.edits import calls
from drillpad.sandbox.syntax.edits.program import (
    AND,
    ATOM,
    COMPARISON,
    NOT,
    OR,
    SIGN,
    SUM,
    Edit,
    Function,
    Program,
    called,
    grip,
)
from drillpad.sandbox.syntax.edits.roles import is_condition, is_whole_value, kind_at, simple_values

# Each operator's text, then what may have been meant, the likeliest first.
_OPERATORS: dict[type, tuple[str, ...]] = {
    ast.Lt: ("<", "<=", ">", ">=", "==", "!="),
    ast.LtE: ("<=", "<", ">=", ">", "=="),
    ast.Gt: (">", ">=", "<", "<=", "==", "!="),
    ast.GtE: (">=", ">", "<=", "<", "=="),
    ast.Eq: ("==", "!=", "<=", ">=", "<", ">", "in"),
    ast.NotEq: ("!=", "==", "<", ">", "not in"),
    ast.In: ("in", "not in", "=="),
    ast.NotIn: ("not in", "in", "!="),
    ast.Is: ("is", "==", "is not"),
    ast.IsNot: ("is not", "!=", "is"),
    ast.Add: ("+", "-", "*"),
    ast.Sub: ("-", "+", "/"),
    ast.Mult: ("*", "+", "/", "**"),
    ast.Div: ("/", "//", "*", "%"),
    ast.FloorDiv: ("//", "/", "%"),
    ast.Mod: ("%", "//", "/"),
    ast.Pow: ("**", "*"),
    ast.BitXor: ("^", "**", "|"),
    ast.BitAnd: ("&", "|", "and"),
    ast.BitOr: ("|", "&", "or"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
}
_WRAPPERS = {
    **{"list({})": 3.0, "len({})": 3.5, "int({})": 4.0, "str({})": 4.5, "float({})": 4.5},
    **{"sorted({})": 4.5, "set({})": 4.5, "abs({})": 5.0, "tuple({})": 5.0, "[{}]": 3.5},
}
_SUFFIXES = {"[::-1]": 4.0, ".copy()": 4.0, "[0]": 5.0, ".strip()": 5.0, ".lower()": 5.0}
_EMPTY = ("[]", "()", "{}", "set()", '""', "0")


def _operator(
    program: Program, left: ast.AST, operator: ast.AST, right: ast.expr, kind: str, cost: float
) -> Iterator[Edit]:
    old, *others = _OPERATORS.get(type(operator), ("",))
    at = program.source.find(old, program.end(left), program.start(right))
    line = program.source.count("\n", 0, max(at, 0)) + 1
    for rank, new in enumerate(others if at >= 0 else ()):
        yield Edit(at, at + len(old), new, kind, line, cost + 0.5 * rank)


def _comparison(program: Program, node: ast.Compare) -> Iterator[Edit]:
    sides = [node.left, *node.comparators]
    for left, operator, right in zip(sides, node.ops, sides[1:], strict=False):
        if left is node.left or program.text(right) not in ("True", "False"):
            yield from _operator(program, left, operator, right, "comparison", 1)
    first, last = program.text(sides[0], ATOM), program.text(sides[-1])
    if len(sides) > 2:
        for one, other in ((sides[0], sides[-2]), (sides[1], sides[-1])):
            part = program.source[program.start(one) : program.end(other)]
            yield program.replace(node, part, "comparison", 2, COMPARISON)
        if last == "False":
            part = program.source[program.start(node) : program.end(sides[-2])]
            yield program.replace(node, f"not {part}", "comparison", 2, NOT)
    elif last in (*_EMPTY, "None", "False", "''"):
        is_equal = isinstance(node.ops[0], ast.Eq | ast.Is)
        yield program.replace(node, f"not {first}" if is_equal else first, "comparison", 1.5, NOT)


def _logic(program: Program, node: ast.BoolOp) -> Iterator[Edit]:
    for left, right in zip(node.values, node.values[1:], strict=False):
        yield from _operator(program, left, node.op, right, "condition", 2)
        turned = program.with_names(
            node, [(left, program.text(right)), (right, program.text(left))]
        )
        yield program.replace(node, turned, "condition", 3)
        # `x == 1 or 2`
        if isinstance(left, ast.Compare) and isinstance(right, ast.Constant | ast.Name):
            start = program.source[program.start(left) : program.start(left.comparators[-1])]
            yield program.replace(right, start + program.text(right), "condition", 1.5)
        if isinstance(right, ast.Compare) and isinstance(left, ast.Constant | ast.Name):
            rest = program.source[program.end(right.left) : program.end(right)]
            yield program.replace(left, program.text(left) + rest, "condition", 1.5)
    word = " and " if isinstance(node.op, ast.And) else " or "
    for dropped in node.values:
        kept = (program.text(value, grip(node)) for value in node.values if value is not dropped)
        yield program.replace(node, word.join(kept), "condition", 2.5)


def _regrouped(program: Program, node: ast.BinOp) -> Iterator[Edit]:
    """Brackets round any run of the terms of `a * b / c + d`."""

    def terms(part: ast.expr) -> list[ast.expr]:
        if not isinstance(part, ast.BinOp):
            return [part]
        return [
            term
            for side in (part.left, part.right)
            for term in ([side] if is_bracketed(side) else terms(side))
        ]

    def is_bracketed(part: ast.expr) -> bool:
        return source[program.start(part) - 1] + source[program.end(part)] == "()"

    source = program.source
    if isinstance(program.parent[node], ast.BinOp) and not is_bracketed(node):
        return
    found = terms(node)[:8]
    for at, first in enumerate(found):
        for last in found[at + 1 : len(found) - (at == 0)]:
            start = program.start(first) - is_bracketed(first)
            end = program.end(last) + is_bracketed(last)
            yield Edit(start, end, f"({source[start:end]})", "brackets", first.lineno, 2.5)


def _arithmetic(program: Program, node: ast.BinOp) -> Iterator[Edit]:
    left, right, kind = node.left, node.right, kind_at(program, node)
    yield from _operator(program, left, node.op, right, "operator", 2)
    for kept, dropped in ((left, right), (right, left)):
        cost = 1.8 if isinstance(dropped, ast.Constant) else 3
        yield program.replace(node, program.text(kept), kind, cost, grip(kept))
    turned = [(left, program.text(right, ATOM)), (right, program.text(left, ATOM))]
    yield program.replace(node, program.with_names(node, turned), "operands", 3)
    yield from _regrouped(program, node)


def _constant(program: Program, node: ast.Constant) -> Iterator[Edit]:
    value = node.value
    if isinstance(value, bool):
        yield program.replace(node, str(not value), "constant", 2)
    elif isinstance(value, int):
        for number, cost in ((value + 1, 2), (value - 1, 2), (0, 2.5), (1, 3), (-value, 3.5)):
            yield program.replace(node, str(number), "number", cost, SIGN if number < 0 else ATOM)


def _name(program: Program, node: ast.Name, known: set[str]) -> Iterator[Edit]:
    visible, is_read = program.visible(node), isinstance(node.ctx, ast.Load)
    is_called = program.field[node] == "func"
    is_unknown = node.id not in known and (not hasattr(builtins, node.id) or not is_called)
    if node.id in program.defined or (is_called and not is_unknown):
        return
    scope = program.function_of(node) or program.tree
    uses = [n for n in ast.walk(scope) if isinstance(n, ast.Name) and n.id == node.id]
    for rank, name in enumerate(sorted(program.defined) if is_called else visible[:14]):
        letters = {*name.lower()}, {*node.id.lower()}
        unlike = len(letters[0] ^ letters[1]) / len(letters[0] | letters[1])
        cost = (0.6 if is_unknown else 2.6 if is_read else 3.8) + unlike + 0.05 * rank
        yield program.replace(node, name, "name", cost)
        if is_unknown and len(uses) > 1 and node is min(uses, key=program.start):
            yield renamed(program, uses, name, cost - 0.1)


def renamed(program: Program, uses: list[ast.Name], name: str, cost: float) -> Edit:
    first, *_, last = [*sorted(uses, key=program.start)] * 2
    span = ast.Pass(lineno=first.lineno, col_offset=first.col_offset)
    span.end_lineno, span.end_col_offset = last.end_lineno, last.end_col_offset
    text = program.with_names(span, [(use, name) for use in uses])
    return program.replace(span, text, "rename", cost)


def _hidden_functions(program: Program) -> Iterator[Edit]:
    """`sum = 0`, and later `sum(...)`."""
    functions = {called(node) for node in program.nodes}
    for scope, variables in program.variables.items():
        for name in variables:
            if name in functions and (hasattr(builtins, name) or name in program.defined):
                uses = [n for n in ast.walk(scope) if isinstance(n, ast.Name) and n.id == name]
                if uses := [use for use in uses if program.field.get(use) != "func"]:
                    yield renamed(program, uses, f"{name}_", 1.5)


def _off_by_one(program: Program, node: ast.expr, kind: str) -> Iterator[Edit]:
    if isinstance(node, ast.Name | ast.Call | ast.BinOp | ast.Attribute | ast.Subscript):
        cost = 2 if kind == "index" or called(program.parent[node]) == "range" else 3.2
        cost += kind in ("assigned", "argument", "expression")
        cost = min(cost, 2.8) if called(node) == "len" else cost
        for sign in "+-":
            yield program.replace(node, f"{program.text(node, SUM)} {sign} 1", kind, cost, SUM)


def _condition(program: Program, node: ast.expr) -> Iterator[Edit]:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield program.replace(node, program.text(node.operand), "condition", 2, grip(node.operand))
    elif not isinstance(node, ast.Compare):
        yield program.replace(node, f"not {program.text(node, NOT)}", "condition", 2.5, NOT)
    if not isinstance(program.parent[node], ast.BoolOp):
        for name in program.visible(node)[:6]:
            either, both = program.text(node, OR), program.text(node, AND)
            yield program.replace(node, f"not {name} or {either}", "condition", 3.6, OR)
            yield program.replace(node, f"{name} and {both}", "condition", 3.8, AND)


def _whole_value(program: Program, node: ast.expr, kind: str) -> Iterator[Edit]:
    parent, text = program.parent[node], program.text(node)
    is_literal = isinstance(node, ast.Constant) or text in _EMPTY
    if not is_literal:
        for wrapper, cost in _WRAPPERS.items():
            is_item = wrapper == "[{}]" and isinstance(parent, ast.AugAssign)
            yield program.replace(node, wrapper.format(text), kind, 2 if is_item else cost)
        for suffix, cost in _SUFFIXES.items():
            yield program.replace(node, program.text(node, ATOM) + suffix, kind, cost)
    if program.field[node] == "iter":
        for wrapper in ("range({})", "range(len({}))", "enumerate({})", "{}[1:]", "{}.items()"):
            yield program.replace(node, wrapper.format(program.text(node, ATOM)), kind, 3.4)
    if text in _EMPTY:
        yield from (program.replace(node, other, kind, 2.8) for other in _EMPTY)
    if kind in ("result", "assigned"):
        cost = 2.6 if kind == "result" else 3.6 if is_literal or len(text) < 12 else 5
        for value, oddness in simple_values(program, node):
            yield program.replace(node, value, kind, cost + oddness)
    if kind == "result" and not is_literal and (function := program.function_of(node)):
        for parameter in function.args.args:
            cut = f"{program.text(node, ATOM)}[:{parameter.arg}]"
            yield program.replace(node, cut, kind, 4)


def _value(program: Program, node: ast.expr) -> Iterator[Edit]:
    parent, kind = program.parent[node], kind_at(program, node)
    if is_condition(program, node):
        yield from _condition(program, node)
        return
    if is_whole_value(program, node):
        yield from _whole_value(program, node, kind)
    if kind != "expression" and program.field[node] != "iter":
        yield from _off_by_one(program, node, kind)
    match node:
        case ast.Subscript(value=whole, slice=part):
            for kept in [whole] if isinstance(part, ast.Slice) else [whole, part]:
                yield program.replace(node, program.text(kept), kind, 3, grip(kept))
        case ast.Slice(lower=lower, upper=upper, step=None) if bound := lower or upper:
            text = program.text(bound, SUM)
            for other in (f":{text}", f"{text}:", f"{text} + 1:"):
                yield program.replace(node, other, "index", 3)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            yield program.replace(node, program.text(operand), "operator", 2.5, grip(operand))
        case ast.Attribute() if program.field[node] != "func":
            yield program.replace(node, f"{program.text(node)}()", "call", 3)
        case ast.BinOp(left=ast.List(elts=[ast.List() | ast.BinOp() as row]), op=ast.Mult()):
            rows = f"[{program.text(row)} for _ in range({program.text(node.right)})]"
            yield program.replace(node, rows, kind, 2)
        case ast.Tuple(elts=[_, *_] as items):
            yield program.replace(node, f"[{', '.join(map(program.text, items))}]", "brackets", 3)
        case ast.List(elts=[item]):
            yield program.replace(node, program.text(item), "brackets", 3, grip(item))
            yield program.replace(node, "[]", kind, 3)
        case ast.Name(id=name) if kind != "expression" and name not in program.defined:
            # A position where its item was meant, or the reverse.
            loops = (o for o in program.around(node) if isinstance(o, ast.For))
            if any(program.text(loop.target) == name for loop in loops):
                for whole_name in program.visible(node)[:5]:
                    yield program.replace(node, f"{whole_name}[{name}]", kind, 3.4)
            if isinstance(parent, ast.Compare):
                yield program.replace(node, f"len({name})", kind, 3.8)
    is_key = isinstance(parent, ast.Lambda | ast.Tuple) and any(
        isinstance(outer, ast.Lambda) for outer in program.around(node)
    )
    if is_key and not isinstance(node, ast.Tuple):
        yield program.replace(node, f"-{program.text(node, SIGN)}", "operator", 3, SIGN)
    if isinstance(node, ast.Name) and (function := program.function_of(node)):
        yield from _forgotten_self(program, node, function)


def _forgotten_self(program: Program, node: ast.Name, function: Function) -> Iterator[Edit]:
    if isinstance(program.parent[function], ast.ClassDef) and f".{node.id}" in program.source:
        yield program.replace(node, f"self.{node.id}", "name", 2.5)


def _attribute(program: Program, node: ast.Attribute, own: list[str]) -> Iterator[Edit]:
    end, line = program.end(node), node.end_lineno or 0
    if node.attr in own or program.text(node.value) == "self":
        yield from (Edit(end - len(node.attr), end, name, "name", line, 3.2) for name in own)


def edits(program: Program) -> Iterator[Edit]:
    known = program.defined.union(*program.variables.values(), ["__name__"])
    stored = (n for n in program.nodes if isinstance(getattr(n, "ctx", None), ast.Store))
    attributes = sorted({node.attr for node in stored if isinstance(node, ast.Attribute)})
    yield from _hidden_functions(program)
    for node in program.nodes:
        match node:
            case ast.Compare():
                yield from _comparison(program, node)
            case ast.BoolOp():
                yield from _logic(program, node)
            case ast.BinOp():
                yield from _arithmetic(program, node)
            case ast.AugAssign(target=target, op=operator, value=value):
                yield from _operator(program, target, operator, value, "operator", 2.3)
            case ast.Constant():
                yield from _constant(program, node)
            case ast.Name():
                yield from _name(program, node, known)
            case ast.Attribute():
                yield from _attribute(program, node, attributes)
            case ast.Call():
                yield from calls.edits(program, node)
        if isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            yield from _value(program, node)
        elif isinstance(node, ast.Name) and (function := program.function_of(node)):
            yield from _forgotten_self(program, node, function)
