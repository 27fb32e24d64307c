"""Calls an author's functions inside the runner. `drillpad.judge.authored` is the other end."""

import json
import sys
from collections.abc import Callable
from opcode import opmap
from types import ModuleType
from typing import Any

from drillpad.sandbox.guest import streams

_REFUSALS = (AssertionError, ValueError, LookupError, StopIteration, ArithmeticError)


def _function(filename: str, name: str) -> Callable[..., Any]:
    module = sys.modules["author"] = ModuleType("author")
    with open(filename, "rb") as file:
        exec(compile(file.read(), f"{sys.path[0]}/{filename}", "exec"), vars(module))
    if not callable(vars(module).get(name)):
        raise NameError(f"{filename} must define a function called {name}")
    return vars(module)[name]  # type: ignore[no-any-return]


def _is_deliberate(error: BaseException) -> bool:
    """Whether the author wrote this message. Python's own would read as the learner's error."""
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    assert trace
    code = trace.tb_frame.f_code
    raised = code.co_code[trace.tb_lasti] == opmap["RAISE_VARARGS"]
    return raised and trace.tb_frame.f_globals["__name__"] == "author"


def refusals(function: str, calls: list[list[str]]) -> list[str | None]:
    """For each call of `validate` or `compare`: None if it accepts, else its reason."""
    check = _function(f"{function}.py", function)

    def refusal(arguments: list[str]) -> str | None:
        try:
            answer = check(*arguments)
        except _REFUSALS as error:
            return str(error) if _is_deliberate(error) else ""
        if isinstance(answer, str):
            return answer
        return None if answer is None or answer else ""

    return [refusal(arguments) for arguments in calls]


def generate(first_seed: int, fewest: int, most: int) -> list[str]:
    import random

    function = _function("generate.py", "generate")
    inputs: dict[str, None] = {}
    for seed in range(first_seed, first_seed + 2 * fewest):
        produced = function(random.Random(seed))
        for text in [produced] if isinstance(produced, str) else produced:
            if not isinstance(text, str):
                raise TypeError(f"generate must yield strings, not {type(text).__name__}")
            inputs[text] = None
            if len(inputs) == most:
                break
        if len(inputs) >= fewest:
            break
    return list(inputs)


def compute(filename: str, controls: dict[str, Any], sliders: list[str]) -> object:
    # JSON does not tell 1.0 from 1, and a slider's type should not depend on where it stands.
    numbers = {name: float(controls[name]) for name in sliders}
    return _function(filename, "compute")(**(controls | numbers))


def mutants(source: str) -> object:
    from drillpad.sandbox.authoring import mutation

    return mutation.mutants(source)


def watched(source: str) -> str:
    from drillpad.sandbox.authoring import rounding

    return rounding.watched(source)


def compile_modules(sources: dict[str, str]) -> dict[str, str]:
    """Bytecode for a package's modules, as Latin-1 text both ways. Skips any with bad syntax."""
    from drillpad.sandbox.pack import compile_module

    compiled = {}
    for path, source in sources.items():
        try:
            compiled[path] = compile_module(source.encode("latin-1"), path).decode("latin-1")
        except SyntaxError:
            continue
    return compiled


def main() -> None:
    name, arguments = json.load(sys.stdin)
    streams.report(result=globals()[name](**arguments))
