"""Values that left the runner as plain data: compared, and written as Python would write them.

None, booleans, floats, strings and small integers are themselves. Any other value is a list: the
name of its type, its contents, and the name of the program's own class if it is an instance of one.
"""

import json
import math
from typing import Any

from drillpad.judge.text.numbers import has_tolerance, is_number, rounded, same_number
from drillpad.model.task import Rules

_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}
_UNORDERED = ("set", "dict", "dict_keys", "dict_values", "dict_items")
_RELATIVE_NOISE = 1e-9
_ABSOLUTE_NOISE = 1e-12
_SHOWN_ITEMS = 1000
_MALFORMED = (ValueError, TypeError, LookupError, RecursionError, OverflowError)


def _unpacked(data: Any) -> Any:
    return int(data[1], 16) if isinstance(data, list) and data[0] == "int" else data


def _same_number(expected: float, actual: float, rules: Rules) -> bool:
    if expected == actual or (expected != expected and actual != actual):
        return True
    # Whole numbers are counts, places and ids, which no rounding excuses.
    if type(expected) is int:
        return type(actual) is float and abs(expected - actual) <= _RELATIVE_NOISE
    if math.isclose(expected, actual, rel_tol=_RELATIVE_NOISE, abs_tol=_ABSOLUTE_NOISE):
        return True
    wanted, given = repr(expected), repr(float(actual))
    if rules.decimals is not None and is_number(wanted) and is_number(given):
        return rounded(wanted, rules.decimals) == rounded(given, rules.decimals)
    return has_tolerance(rules) and same_number(wanted, given, rules)


def _canonical(data: Any) -> Any:
    """The same for values that differ only in order, in class or by rounding noise."""
    if type(data) is float and math.isfinite(data):
        near = float(f"{data:.9g}")
        return int(data) if data.is_integer() else int(near) if near.is_integer() else near
    if not isinstance(data, list):
        return data
    kind, contents = data[:2]
    if not isinstance(contents, list):
        return [kind, None if kind == "object" else contents]
    items = [_canonical(item) for item in contents]
    return [kind, sorted(items, key=repr) if kind in _UNORDERED else items]


def _same(expected: Any, actual: Any, rules: Rules) -> bool:
    expected, actual = _unpacked(expected), _unpacked(actual)
    if type(expected) in (int, float) and type(actual) in (int, float):
        return _same_number(expected, actual, rules)
    if not (isinstance(expected, list) and isinstance(actual, list)):
        return type(expected) is type(actual) and expected == actual
    (kind, wanted, *references_class), (other_kind, given, *own_class) = expected, actual
    if kind == "object" or (references_class and other_kind == "object"):
        # It is judged by what the case goes on to ask of it.
        return other_kind == "object" or bool(own_class)
    if kind != other_kind or not isinstance(wanted, list):
        return bool(kind == other_kind and wanted == given)
    if kind in _UNORDERED:
        wanted, given = (
            sorted(i, key=lambda item: repr(_canonical(item))) for i in (wanted, given)
        )
    pairs = zip(wanted, given, strict=False)
    return len(wanted) == len(given) and all(_same(*pair, rules) for pair in pairs)


def same_value(expected: str | None, actual: str | None, rules: Rules) -> bool:
    if expected == actual or expected is None or actual is None:
        return expected == actual
    try:
        return _same(json.loads(expected), json.loads(actual), rules)
    except _MALFORMED:
        return False


def fingerprint(value: str | None) -> str:
    try:
        return repr(_canonical(json.loads(value))) if value else ""
    except _MALFORMED:
        return "?"


def type_name(value: str) -> str:
    try:
        data = json.loads(value)
        return (
            str(data[-1] if len(data) > 2 else data[0])
            if type(data) is list
            else type(data).__name__
        )
    except _MALFORMED:
        return "?"


def _written(data: Any) -> str:
    data = _unpacked(data)
    if not isinstance(data, list):
        return f"<int of {data.bit_length()} bits>" if _is_vast(data) else repr(data)
    kind, contents = data[:2]
    if kind == "object":
        return f"<{contents} object>"
    if not isinstance(contents, list):
        return str(contents)
    parts = [
        ": ".join(map(_written, item[1])) if kind == "dict" else _written(item)
        for item in contents[:_SHOWN_ITEMS]
    ]
    items = ", ".join(parts + ["…"] * (len(contents) > _SHOWN_ITEMS))
    if kind not in _BRACKETS:
        return f"{kind}([{items}])"
    if kind == "set" and not parts:
        return "set()"
    opening, closing = _BRACKETS[kind][0], _BRACKETS[kind][1]
    return opening + items + "," * (kind == "tuple" and len(parts) == 1) + closing


def _is_vast(data: object) -> bool:
    """Python refuses to write an integer of over 4,300 digits."""
    return isinstance(data, int) and data.bit_length() > 14_000


def written(value: str) -> str:
    try:
        return _written(json.loads(value))
    except _MALFORMED:
        return "<?>"
