"""Where the bundled runtime and page files are."""

from functools import cache
from pathlib import Path

from drillpad.errors import UsageError

ASSETS = Path(__file__).parent.parent / "assets"
PYTHON = ASSETS / "python"
WEB = ASSETS / "web"


@cache
def stamp() -> str:
    """Changes whenever the runtime or the page does."""
    try:
        return "".join((folder / ".stamp").read_text() for folder in (PYTHON, WEB))
    except FileNotFoundError:
        raise UsageError(
            "This copy of Drillpad has no runtime. Run `npm start` in its checkout once."
        ) from None


def runtime_files() -> dict[str, Path]:
    """The WebAssembly module and the packs, by the names under which a runner asks for them."""
    stamp()
    return {path.stem: path for path in sorted(PYTHON.glob("[!.]*"))}
