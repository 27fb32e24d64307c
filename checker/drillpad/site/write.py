"""Writes a site into a folder, and touches only files that an earlier build wrote."""

import json
from contextlib import suppress
from os.path import lexists, realpath
from pathlib import Path

from drillpad.errors import UsageError
from drillpad.site.assemble import NO_JEKYLL, Site
from drillpad.storage import write_atomically

_RECORD = ".drillpad-files.json"


def _recorded(folder: Path) -> set[str]:
    try:
        names = json.loads((folder / _RECORD).read_bytes())
        return {name for name in names if Path(realpath(folder / name)).is_relative_to(folder)}
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError):
        raise UsageError(f"{folder / _RECORD}: is damaged. Build into an empty folder.") from None


def _record(folder: Path, names: set[str]) -> None:
    write_atomically(folder / _RECORD, json.dumps(sorted(names), indent=0).encode())


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content


def write_site(site: Site, output: Path) -> int:
    """Returns how many files changed. At every moment, each page there has all that it needs."""
    if output.exists() and not output.is_dir():
        raise UsageError(f"{output}: is not a folder")
    folder = output.resolve()
    ours = _recorded(folder)
    if NO_JEKYLL not in ours and lexists(folder / NO_JEKYLL):
        # The author's own does the same job, whatever it holds.
        site = {name: content for name, content in site.items() if name != NO_JEKYLL}
    changed = [name for name, content in site.items() if not _holds(folder / name, content)]
    for name in changed:
        if name not in ours and lexists(folder / name):
            fix = "Move it, or build into another folder."
            raise UsageError(f"{output / name}: Drillpad did not write this file. {fix}")
    _record(folder, ours | set(site))
    for name in changed:
        write_atomically(folder / name, site[name])
    stale = ours - set(site)
    for name in stale:
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _record(folder, set(site))
    return len(changed) + len(stale)
