"""`drillpad run`."""

import sys
from contextlib import closing
from pathlib import Path

from drillpad.catalogue import say
from drillpad.cli.programs import read_program
from drillpad.diagnose.errors import explain
from drillpad.errors import UsageError
from drillpad.model.jobs import MAX_INPUT_BYTES, Job, Verdict
from drillpad.sandbox.host.process import Runner


def _pass_on(stdout: bytes, stderr: bytes) -> None:
    for stream, data in ((sys.stdout, stdout), (sys.stderr, stderr)):
        stream.buffer.write(data)
        stream.buffer.flush()


def _more_input() -> tuple[bytes, bool]:
    """Read only when the program asks, so that an input that never ends holds nothing up."""
    if sys.stdin is None:
        return b"", True
    if sys.stdin.isatty():
        line = sys.stdin.buffer.readline()
        return line, not line
    data = sys.stdin.buffer.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise UsageError("The input is over the limit of 32 MB.")
    return data, True


def _packs_for(path: Path) -> tuple[Path, ...]:
    """A program in an exercise's folder has that exercise's packages."""
    for folder in path.resolve().parents[:2]:
        settings = folder / "exercise.toml"
        if settings.is_file() and b"packages" in settings.read_bytes():
            from drillpad.checks.packages import packs_of

            return packs_of(folder)
    return ()


def run_file(path: Path) -> int:
    job = Job(read_program(path))
    with closing(Runner(_packs_for(path))) as runner:
        outcome = runner.run(job, _pass_on, _more_input)
    met_limit = outcome.platform_limit or outcome.failure not in (None, Verdict.RUNTIME_ERROR)
    if met_limit and (note := explain(outcome, job.limits)):
        print(f"drillpad: {say(note)}", file=sys.stderr)
    return outcome.exit
