"""Files that Drillpad keeps for itself, and writing that an interruption cannot leave half done."""

import hashlib
import json
import os
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from drillpad.model.plain import to_json

_DAY_SECONDS = 86400
_KEPT_DAYS = 30


def cache_folder(name: str) -> Path:
    """Everything in it can be made again. `DRILLPAD_CACHE` moves it."""
    folder = Path(os.environ.get("DRILLPAD_CACHE") or user_cache_path("drillpad")).absolute() / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".drillpad-{os.getpid()}-{threading.get_ident()}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=vars).encode()).hexdigest()


def code_digest() -> str:
    """Changes with any of Drillpad's own Python that a cached result could depend on."""
    package = Path(__file__).parent
    folders = ("model", "judge", "diagnose", "sandbox", "course", "checks")
    paths = sorted(path for folder in folders for path in (package / folder).rglob("*.py"))
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()


class Cache:
    """Results of runs, by a digest of everything that they depend on."""

    def __init__(self, version: str) -> None:
        self._folder = cache_folder("results")
        self._version = version
        self._sweep()

    def _path(self, key: object) -> Path:
        return self._folder / digest(self._version, key)

    def get(self, key: object) -> Any:
        try:
            return json.loads(self._path(key).read_bytes())
        except (OSError, ValueError):
            return None

    def put(self, key: object, value: object) -> None:
        write_atomically(self._path(key), to_json(value).encode())

    def _sweep(self) -> None:
        marker = self._folder / "swept"
        if marker.exists() and time.time() - marker.stat().st_mtime < _DAY_SECONDS:
            return
        marker.touch()
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):
                if time.time() - path.stat().st_mtime > _KEPT_DAYS * _DAY_SECONDS:
                    path.unlink()
