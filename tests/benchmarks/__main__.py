"""A suite is a module here with a function `run`, and perhaps `add_arguments(parser)`.

`run` names what it needs, of `options`, `playwright` and `site` (the search course, built).
"""

import argparse
import importlib
import inspect
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from support.command import drillpad
from support.paths import COURSE


def suites():
    paths = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    modules = {path.stem: importlib.import_module(f"benchmarks.{path.stem}") for path in paths}
    return {name: module for name, module in modules.items() if hasattr(module, "run")}


def parse_options():
    parser = argparse.ArgumentParser(prog="npm run bench --")
    choices = parser.add_subparsers(required=True, metavar="SUITE")
    for name, suite in suites().items():
        own = choices.add_parser(name, help=suite.__doc__.splitlines()[0])
        own.add_argument("--rounds", type=int, default=3)
        own.set_defaults(run=suite.run)
        if hasattr(suite, "add_arguments"):
            suite.add_arguments(own)
    return parser.parse_args()


def built_site(stack):
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    drillpad("build", COURSE, "-o", folder, status=0)
    return folder


options = parse_options()
with ExitStack() as stack:
    makers = {
        "options": lambda: options,
        "playwright": lambda: stack.enter_context(sync_playwright()),
        "site": lambda: built_site(stack),
    }
    options.run(**{name: makers[name]() for name in inspect.signature(options.run).parameters})
