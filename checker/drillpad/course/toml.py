"""Reads a TOML file into settings, with a line and a fix for everything wrong in it."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from drillpad.course.folder import Folder
from drillpad.course.problems import suggestion

Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]

_BACKSLASHES = "put text that has backslashes in 'single quotes'"
# What is left of \frac, \bar, \times and \right in a double-quoted string.
_MANGLED = re.compile(r"\$[^$\n]*[\b\f\t\r][a-z][^$\n]*\$")
_HEADER = re.compile(r"\s*(\[\[?)\s*([\w.-]+)\s*\]")
_KEY = re.compile(r"""\s*["']?([\w.-]+)["']?\s*=""")


def line_of(text: str, location: Location) -> int:
    """The line that defines a key, or the nearest table around it. tomllib keeps no positions."""
    table: list[str | int] = []
    counts: Counter[tuple[str | int, ...]] = Counter()
    best, best_depth = 0, 0
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.match(line):
            table = []
            *parents, last = header[2].split(".")
            for name in parents:
                table.append(name)
                if count := counts[*table]:
                    table.append(count - 1)
            table.append(last)
            if header[1] == "[[":
                counts[*table] += 1
                table.append(counts[*table] - 1)
            path = table
        elif key := _KEY.match(line):
            path = [*table, *key[1].split(".")]
        else:
            continue
        shared = min(len(path), len(location))
        if shared > best_depth and path[:shared] == list(location[:shared]):
            best, best_depth = number, shared
    return best


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _keys_at(model: type[BaseModel], location: Location) -> dict[str, Any]:
    keys = {field.alias or name: field.annotation for name, field in model.model_fields.items()}
    names = [part for part in location if isinstance(part, str)]
    inner = _model_in(keys.get(names[0])) if names else None
    return _keys_at(inner, names[1:]) if inner else keys


def _message(model: type[BaseModel], error: ErrorDetails) -> str:
    name = ".".join(part for part in error["loc"] if isinstance(part, str))
    if error["type"] == "extra_forbidden":
        key, known = str(error["loc"][-1]), _keys_at(model, error["loc"][:-1])
        for table, annotation in _keys_at(model, []).items():
            if (inner := _model_in(annotation)) and key in _keys_at(inner, []):
                return f'unknown key "{key}" here; it belongs under [{table}]'
        if key in _keys_at(model, []):
            return f'unknown key "{key}" here; move it above the first [table]'
        return f'unknown key "{key}"' + (suggestion(key, known) or f"; use {', '.join(known)}")
    if error["type"] == "missing":
        return f'add the key "{name}"'
    if error["type"] == "value_error":
        return f"{name}: ".removeprefix(": ") + error["msg"].removeprefix("Value error, ")
    expectation = re.sub(r"^\w+ should| or instance of \w+", "", error["msg"])
    return f'"{name}" should{expectation}, not {str(error["input"])[:40]!r}'


def _mangled_math(value: object, location: Location) -> Iterator[Location]:
    if isinstance(value, str) and _MANGLED.search(value):
        yield location
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _mangled_math(item, [*location, key])


def read_table(folder: Folder, name: str) -> tuple[str, dict[str, Any]] | None:
    text = folder.text(name) if folder.has(name) else ""
    if text is None:
        return None
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"line (\d+)", str(error))
        fix = f"; {_BACKSLASHES}" if "\\" in str(error) else ""
        folder.report(name, f"is not valid TOML: {error}{fix}", int(line[1]) if line else 0)
        return None
    for location in _mangled_math(table, []):
        problem = "TOML took a backslash in this math for an escape"
        folder.report(name, f"{problem}; {_BACKSLASHES}", line_of(text, location))
    return text, table


def read_settings(folder: Folder, name: str, model: type[Model]) -> Model | None:
    """An absent file gives the defaults. Bad keys are reported and dropped, so checking goes on."""
    if not (read := read_table(folder, name)):
        return None
    text, table = read
    for attempt in range(4):
        try:
            return model.model_validate(table)
        except ValidationError as failure:
            for error in reversed(failure.errors()):
                if not attempt:
                    folder.report(name, _message(model, error), line_of(text, error["loc"]))
                _drop(table, error["loc"][: -1 if error["type"] == "missing" else None])
    return None


def _drop(table: Any, location: Location) -> None:
    try:
        for part in location[:-1]:
            table = table[part]
        del table[location[-1]]
    except (LookupError, TypeError):
        pass  # It went with an earlier error.
