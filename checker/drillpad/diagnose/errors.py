"""A failed run in plain words."""

import re

from drillpad.judge.clock import FLOOR_SECONDS, REFERENCE_MULTIPLE
from drillpad.judge.results import Result, error_verdict
from drillpad.model.findings import Evidence, Finding, Note
from drillpad.model.jobs import MEGABYTE, Limits
from drillpad.model.observations import Observation, Raised
from drillpad.model.reports import Verdict
from drillpad.model.task import Task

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


def _sentence(error: Raised) -> Note | None:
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


def _note(observation: Observation, limits: Limits) -> Note:
    if observation.limit:
        return Note(f"limit.{observation.limit}")
    match error_verdict(observation), observation.error:
        case Verdict.TIME_LIMIT, _:
            return Note("ending.time", {"seconds": f"{limits.seconds:.3g}"})
        case Verdict.MEMORY_LIMIT, _:
            return Note("ending.memory", {"megabytes": limits.memory // MEGABYTE})
        case Verdict.OUTPUT_LIMIT, _:
            return Note("ending.output", {"megabytes": limits.output // MEGABYTE})
        case _, Raised() as error:
            return _sentence(error) or Note("error.other", {"type": error.type})
    status = observation.channels.status
    return Note("ending.status", {"status": status}) if status else Note("ending.early")


def explain_ending(observation: Observation, limits: Limits) -> Finding | None:
    """Why a run did not end well, where nothing is expected of it."""
    return None if observation.ended_well else _finding(observation, _note(observation, limits))


def _finding(observation: Observation, note: Note) -> Finding:
    values = observation.error.values if observation.error else {}
    return Finding(note, observation.place, (Evidence(Note("run.values"), values),) * bool(values))


def explain_failure(task: Task, result: Result) -> Finding:
    """Why a case got an error or a limit for its verdict."""
    observation, seconds = result.observation, result.limits.seconds
    note = _note(observation, result.limits)
    if result.timed_out and result.verdict == Verdict.OUTPUT_LIMIT:
        note = Note("ending.flood")
    elif (
        note.key == "ending.time" and task.allowance != "granted" and seconds < task.limits.seconds
    ):
        rule: dict[str, str | int] = {"multiple": REFERENCE_MULTIPLE, "floor": f"{FLOOR_SECONDS:g}"}
        note = Note("ending.allowance", {**note.values, **rule})
    return _finding(observation, note)
