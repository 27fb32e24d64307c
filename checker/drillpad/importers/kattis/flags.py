"""The default validator's flags as rules of comparison."""

from dataclasses import replace
from math import inf

from drillpad.judge.text.numbers import is_number
from drillpad.model.task import Rules


def rules_for(flags: list[str]) -> Rules:
    """Raises ValueError for flags that the validator would refuse."""
    rules = Rules(layout="words", ignore_case=True, prompts="match")
    rest = iter(flags)
    for flag in rest:
        if flag == "case_sensitive":
            rules = replace(rules, ignore_case=False)
        elif flag == "space_change_sensitive":
            rules = replace(rules, layout="exact")
        elif flag in ("float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"):
            if not (is_number(text := next(rest, "")) and 0 <= float(text) < inf):
                raise ValueError(f"{flag} needs a number, 0 or more, after it")
            if flag != "float_relative_tolerance":
                rules = replace(rules, absolute=float(text))
            if flag != "float_absolute_tolerance":
                rules = replace(rules, relative=float(text))
        else:
            raise ValueError(f'"{flag}" is no flag of the default validator')
    return rules
