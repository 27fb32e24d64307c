"""Calls one of Drillpad's own functions."""

from importlib import import_module
from typing import Any

from drillpad.sandbox.guest import home, streams


def run(entry: str, function: str, arguments: dict[str, Any]) -> None:
    module, _, name = function.rpartition(".")
    with home.LibraryFirst():
        target = getattr(import_module(f"drillpad.sandbox.{module}"), name)
    streams.report(result=target(**arguments))
