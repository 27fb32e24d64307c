"""Keeps what a teacher has written in the files of an earlier run."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from drillpad.storage import write_atomically

_RECORD = ".drillpad-digests.json"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def note_written(files: Mapping[str, bytes], folder: Path) -> None:
    digests = {name: _digest(content) for name, content in files.items()}
    write_atomically(folder / _RECORD, json.dumps(digests).encode())


def set_aside_edits(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Renames each file that is no longer as it was written. Gives its old and its new path."""
    digests: dict[str, str] = {}
    with suppress(FileNotFoundError, ValueError):
        digests = json.loads((folder / _RECORD).read_bytes())
    for path in sorted([*folder.glob("*"), *folder.glob("feedback/*")]):
        written = digests.get(path.relative_to(folder).as_posix())
        if written and _digest(path.read_bytes()) != written:
            copies = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
            yield path, path.rename(next(copy for copy in copies if not copy.exists()))
