"""A failed run in plain words."""

import re

from drillpad.model.jobs import MEGABYTE, Error, Limits, Note, Outcome, Verdict

# Exception type, a pattern for its message whose groups fill the sentence, and the catalogue key.
_SENTENCES = [
    ("NameError", r"name '(?P<name>.+?)' is not defined", "name"),
    ("UnboundLocalError", r".*variable '(?P<name>.+?)'", "unbound"),
    ("EOFError", r"", "eof"),
    ("RecursionError", r"", "recursion"),
    ("IndentationError", r"", "indentation"),
    ("TabError", r"", "indentation"),
    ("SyntaxError", r"Missing parentheses in call to 'print'", "print"),
    ("SyntaxError", r"", "syntax"),
    ("ModuleNotFoundError", r"No module named '(?P<name>.+?)'", "module"),
    ("FileNotFoundError", r"", "file"),
    ("ValueError", r"(invalid literal for int|could not convert).*?: (?P<text>.*)", "number"),
    ("ValueError", r"not enough values.*?(?P<wanted>\d+), got (?P<got>\d+)", "too_few"),
    ("ValueError", r"too many values.*?(?P<wanted>\d+)", "too_many"),
    ("ValueError", r"math domain|expected a (positive|nonnegative) input", "domain"),
    ("ValueError", r"(?P<name>max|min)\(\) .*empty", "empty"),
    ("TypeError", r".*'NoneType'", "none"),
    ("AttributeError", r"'NoneType'", "none"),
    ("AttributeError", r"'(?P<type>.+?)' object has no attribute '(?P<name>.+?)'", "attribute"),
    ("TypeError", r"unsupported operand.*: '(?P<left>.+?)' and '(?P<right>.+?)'", "operands"),
    ("TypeError", r".* between instances of '(?P<left>.+?)' and '(?P<right>.+?)'", "operands"),
    ("TypeError", r'can only concatenate (?P<left>\w+) \(not "(?P<right>.+?)"', "operands"),
    ("TypeError", r"sequence item \d+: expected str instance, (?P<type>\w+)", "join"),
    ("TypeError", r"'(?P<type>.+?)' object is not callable", "not_callable"),
    ("TypeError", r".*unhashable type: '(?P<type>.+?)'", "unhashable"),
    ("RuntimeError", r".* changed size during iteration", "changed_size"),
]


def _sentence(error: Error) -> Note | None:
    if error.type == "KeyError":
        if error.container:
            return Note("error.key_in", {"key": error.message, "container": error.container})
        return Note("error.key", {"key": error.message})
    if error.type == "IndexError":
        if error.size < 0:
            return Note("error.index")
        values = {"container": error.container, "index": error.operand}
        return Note("error.index_in", {**values, "size": error.size})
    if error.type == "ZeroDivisionError":
        key = "error.zero_in" if error.operand else "error.zero"
        return Note(key, {"divisor": error.operand})
    for kind, pattern, key in _SENTENCES:
        if kind == error.type and (match := re.match(pattern, error.message)):
            return Note(f"error.{key}", match.groupdict())
    return None


def explain(outcome: Outcome, limits: Limits) -> Note | None:
    if outcome.platform_limit:
        return Note(f"limit.{outcome.platform_limit}")
    match outcome.failure:
        case Verdict.TIME_LIMIT:
            return Note("ending.time", {"seconds": f"{limits.seconds:.3g}"})
        case Verdict.MEMORY_LIMIT:
            return Note("ending.memory", {"megabytes": limits.memory // MEGABYTE})
        case Verdict.OUTPUT_LIMIT if outcome.ending == "flood":
            return Note("ending.flood")
        case Verdict.OUTPUT_LIMIT:
            return Note("ending.output", {"megabytes": limits.output // MEGABYTE})
        case Verdict.RUNTIME_ERROR if outcome.error:
            return _sentence(outcome.error)
        case Verdict.RUNTIME_ERROR:
            return Note("ending.status", {"status": outcome.exit})
    return None
