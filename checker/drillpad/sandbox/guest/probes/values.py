"""Writes a program's values briefly, without running any of its code."""

from collections import deque
from collections.abc import Iterable, Mapping
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType

from drillpad.sandbox.guest import home

_ITEMS = 12
_CHARACTERS = 80
_WIDTH = 56
_DEPTH = 4
_BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]", dict: "{}"}
_PLAIN = (float, complex, bool, type(None), range)


def is_data(value: object) -> bool:
    """Whether a variable is worth showing: modules, classes and functions are not."""
    return not issubclass(type(value), ModuleType | type | FunctionType | BuiltinFunctionType)


def show(value: object, depth: int = _DEPTH) -> str:
    """One line if it fits, otherwise an item a line. Long and deep values are cut with `…`."""
    kind = type(value)
    if kind in _PLAIN:
        return repr(value)
    if type(value) is int:
        return repr(value) if value.bit_length() < 256 else f"<int of {value.bit_length()} bits>"
    if type(value) is str or type(value) is bytes:
        return repr(value[:_CHARACTERS]) + ("…" if len(value) > _CHARACTERS else "")
    for base, brackets in _BRACKETS.items():
        if issubclass(kind, base):
            text = _collection(value, base, brackets, depth)
            literal = kind in (list, tuple, dict) or (kind is set and text != "{}")
            return text if literal else f"{kind.__name__}({text if text != '{}' else ''})"
    if kind.__module__ in ("fractions", "decimal", "datetime", "re"):
        return repr(value)[:_CHARACTERS]
    fields = _fields(value) if home.defines(kind) else {}
    if not fields or not depth:
        return f"<{kind.__name__}>"
    parts = [f"{name}={show(item, depth - 1)}" for name, item in islice(fields.items(), _ITEMS)]
    return kind.__name__ + _enclose(parts, "()")


def _fields(value: object) -> Mapping[str, object]:
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        return {}


def _collection(value: object, base: type, brackets: str, depth: int) -> str:
    # The base type's methods, because a subclass's own are the program's code.
    size: int = vars(base)["__len__"](value)
    if size and not depth:
        return f"{brackets[0]}…{brackets[1]}"
    shown = max(3, _ITEMS * depth // _DEPTH)
    if isinstance(value, dict):
        pairs = islice(dict.items(value), shown)
        parts = [f"{show(key, depth - 1)}: {show(item, depth - 1)}" for key, item in pairs]
    else:
        items: Iterable[object] = vars(base)["__iter__"](value)
        parts = [show(item, depth - 1) for item in islice(items, shown)]
    if size > shown:
        parts.append(f"… +{size - shown}")
    return _enclose(parts, brackets) if base is not tuple or size != 1 else f"({parts[0]},)"


def _enclose(parts: list[str], brackets: str) -> str:
    line = ", ".join(parts)
    if len(line) <= _WIDTH and "\n" not in line:
        return brackets[0] + line + brackets[1]
    body = ",\n".join(parts).replace("\n", "\n  ")
    return f"{brackets[0]}\n  {body}\n{brackets[1]}"
