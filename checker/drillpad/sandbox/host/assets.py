"""Where the bundled runtime and page files are."""

from functools import cache
from pathlib import Path

from drillpad.errors import UsageError

ASSETS = Path(__file__).parents[2] / "assets"
PYTHON = ASSETS / "python"
RUNTIME = ASSETS / "runtime"
PAGE = ASSETS / "page"
LOCK = PYTHON / ".lock.json"
"""The lock file of Pyodide's distribution, and its `version`."""


@cache
def stamp() -> str:
    """Changes whenever the runner or the judge does."""
    try:
        return "".join((folder / ".stamp").read_text() for folder in (PYTHON, RUNTIME))
    except FileNotFoundError:
        raise UsageError(
            "This copy of Drillpad has no runtime. Run `npm start` in its checkout once."
        ) from None


def runtime_files() -> dict[str, Path]:
    """The WebAssembly module and the packs, by the names under which a runner asks for them."""
    stamp()
    return {path.stem: path for path in sorted(PYTHON.glob("[!.]*"))}
