"""What `web/sandbox/runner.ts` calls. Each function takes bytes and returns text or nothing."""

import atexit
import json
import os
import sys
import time

from drillpad.sandbox.guest import (
    clocks,
    collector,
    failures,
    linux,
    scheduler,
    shell,
    shutdown,
    streams,
    strftime,
)

_PRELOADED = ("__future__", "bisect", "collections.abc", "heapq", "math", "string")
# Importing these prints or opens something, which must happen in the run itself.
_NOISY = {"this", "antigravity", "__hello__", "__phello__", "__main__"}


def boot(_: bytes) -> str:
    """Prepare the interpreter that every run starts from."""
    sys.excepthook = failures.on_exception
    time.sleep = scheduler.sleep  # type: ignore[assignment]
    vars(time)["strftime"] = strftime.strftime
    vars(os)["system"] = shell.system
    clocks.install()
    linux.install()
    atexit.register(shutdown.finish)
    preload(" ".join(_PRELOADED).encode())
    return json.dumps({"modules": list(sys.modules), "someClass": id(scheduler.Abandoned)})


def preload(names: bytes) -> None:
    """Import modules ahead of a checkpoint. One that fails will fail again in the run."""
    for name in names.decode().split():
        if name.partition(".")[0] not in _NOISY:
            try:  # noqa: SIM105 (contextlib would slow start-up)
                __import__(name)
            except Exception:
                pass
    sys.stdout.flush()
    collector.freeze()


def begin(encoded: bytes) -> None:
    """Set up one run."""
    options = json.loads(encoded)
    clocks.begin()
    for name in ("random", "numpy.random"):
        if name in sys.modules:
            sys.modules[name].seed()
    failures.brief = options.get("brief", False)
    if options.get("deep"):
        from drillpad.sandbox.guest import deep

        deep.install()
    if options.get("after"):
        from drillpad.sandbox.guest import cells

        cells.run_first(options["after"])
    if options["stream"]:
        streams.preview_stdout()
    if options.get("trace"):
        from drillpad.sandbox.guest.probes.trace import Recorder

        streams.last_reports.append(Recorder.install(streams.report))


def pause(_: bytes) -> None:
    """The program waits for typed input: show what it printed first."""
    streams.keep_flowing()


def halt(_: bytes) -> None:
    """The program met a limit: save what it printed, and say where it was."""
    sys.settrace(None)
    sys.setrecursionlimit(2**30)
    failures.on_halt(sys._getframe().f_back)
    if scheduler.is_holding_up():
        streams.report(limit="threads")
    streams.close_run()
