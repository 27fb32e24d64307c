"""Files that Drillpad keeps for itself, and writing that an interruption cannot leave half done."""

import os
import threading
from pathlib import Path

from platformdirs import user_cache_path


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
