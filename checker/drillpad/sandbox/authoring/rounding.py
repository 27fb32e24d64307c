"""Finds values that a reference's f-strings could round either way."""

import ast
import marshal
import math

from drillpad.sandbox.guest import streams


def watched(source: str) -> str:
    """The program's bytecode in hex, with each value that has a format passed to `__watch__`."""
    tree = ast.parse(source.encode())
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FormattedValue) and node.format_spec:
            arguments = [node.value, node.format_spec, ast.Constant(node.lineno)]
            node.value = ast.Call(ast.Name("__watch__", ast.Load()), arguments, [])
    return marshal.dumps(compile(ast.fix_missing_locations(tree), "solution.py", "exec")).hex()


def _watch(value: object, spec: str, line: int) -> object:
    if isinstance(value, float) and math.isfinite(value) and spec.endswith(("f", "%")):
        low, high = (format(value * (1 + noise), spec) for noise in (-1e-14, 1e-14))
        if low != high and abs(value) < 1e6:
            streams.report(boundary={"value": value, "line": line})
    return value


def run(path: str) -> None:
    """Run a file that holds what `watched` returned."""
    with open(path) as file:
        code = marshal.loads(bytes.fromhex(file.read()))
    scope = vars(__import__("__main__"))
    scope["__watch__"] = _watch
    exec(code, scope)
