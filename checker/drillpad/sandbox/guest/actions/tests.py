"""Runs pytest, and reports each test as soon as it is over."""

import os
import sys
import time
from collections.abc import Generator
from importlib import import_module
from typing import Any

from drillpad.sandbox.guest import failures, home, streams

# Apart from site-packages, so that an exercise's own packages win.
sys.path.append("/lib/pytest")

import pytest
from _pytest.config import default_plugins

_UNWANTED = (
    *("cacheprovider", "stepwise", "faulthandler", "junitxml", "pastebin", "doctest"),
    *("unraisableexception", "threadexception", "terminalprogress"),
    *("setuponly", "setupplan"),
)
OPTIONS = [
    *(f"-pno:{plugin}" for plugin in _UNWANTED),
    *("--capture=sys", "--tb=no", "--no-header", "--no-summary", "--quiet", "--color=no"),
    *("--continue-on-collection-errors", "--override-ini=verbosity_assertions=2"),
    f"--rootdir={home.PATH}",
]
_PRINTED_CHARACTERS = 20_000

# Imported here, they are part of the checkpoint that every run starts from.
for _module in ("unittest.mock", "difflib", "pprint", "pdb", "_pytest._argcomplete"):
    import_module(_module)
for _plugin in set(default_plugins) - set(_UNWANTED):
    import_module(f"_pytest.{_plugin}")


def _outcome_of(error: BaseException) -> str:
    if isinstance(error, pytest.skip.Exception | pytest.xfail.Exception):
        return "skipped"
    return "failed" if isinstance(error, AssertionError | pytest.fail.Exception) else "error"


def without_failure_text(item: pytest.Item) -> None:
    """Nobody reads pytest's own account of a failure, which is slow to make."""
    vars(item).update(repr_failure=lambda *_: "", _repr_failure_py=lambda *_, **__: "")


class _Reporter:
    def __init__(self, nodes: list[str]) -> None:
        self._nodes = set(nodes)
        self._started = time.perf_counter()
        self._test: dict[str, object] = {}
        self.collection_error: BaseException | None = None

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo and not self.collection_error:
            error = call.excinfo.value
            wraps = isinstance(error, pytest.Collector.CollectError)
            self.collection_error = (wraps and error.__cause__) or error

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        def is_wanted(item: pytest.Item) -> bool:
            return not self._nodes.isdisjoint([item.nodeid, item.nodeid.partition("::")[0]])

        items[:] = filter(is_wanted, items)
        for item in items:
            without_failure_text(item)
        if items:
            streams.report(collected=len(items))

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self._test = {"node": nodeid, "outcome": "passed"}

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """Also called for each subtest. The first thing to go wrong stands for the test."""
        report = yield
        if self._test["outcome"] == "passed" and (hasattr(report, "wasxfail") or not report.passed):
            error = call.excinfo.value if call.excinfo else AssertionError(str(report.longrepr))
            self._test["outcome"] = _outcome_of(error) if report.failed else "skipped"
            self._test["error"] = failures.describe(error, with_traceback=True)
            # Only the first failure is shown whole. Opening another runs it alone.
            failures.brief = True
        self._test["printed"] = report.capstdout[:_PRINTED_CHARACTERS]
        return report

    def pytest_runtest_logfinish(self) -> None:
        now = time.perf_counter()
        streams.report(test=self._test | {"seconds": now - self._started})
        self._started = now


def run(entry: str, nodes: list[str]) -> None:
    sys.argv[:] = ["pytest"]
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    reporter = _Reporter(nodes)
    files = dict.fromkeys(node.partition("::")[0] for node in nodes)
    status = pytest.main([*OPTIONS, *files], [reporter])
    if reporter.collection_error:
        raise reporter.collection_error
    streams.close_run()
    # Taking pytest's objects apart would take longer than most tests.
    os._exit(0 if status <= pytest.ExitCode.TESTS_FAILED else status)
