"""What is recorded of a run, beyond its output."""

from dataclasses import dataclass

from drillpad.model.recording import Trace


@dataclass(frozen=True)
class Probes:
    brief: bool = False
    """Skip tracebacks and values, which are slow to make. For runs that nobody will read."""
    dialogue: bool = False
    """Note what `input()` prints and reads."""
    outputs: tuple[str, ...] = ()
    """Files to read back after the run."""
    all_written: bool = False
    """Read back the other files that the program wrote, too."""
    trace: Trace | None = None


FULL = Probes()
BRIEF = Probes(brief=True)
