"""Reads a program that was named on the command line."""

from pathlib import Path

from drillpad.errors import UsageError
from drillpad.model.jobs import MAX_PROGRAM_BYTES
from drillpad.sandbox.host.process import decode


def read_program(path: Path) -> str:
    """Its bytes go to the runner as they are, so Python itself decides what they mean."""
    try:
        with path.open("rb") as file:
            source = file.read(MAX_PROGRAM_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(source) > MAX_PROGRAM_BYTES:
        raise UsageError(f"{path}: is over the limit of 1 MB for a program")
    return decode(source)
