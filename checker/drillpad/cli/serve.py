"""`drillpad serve`."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from drillpad.cli.rebuild import Rebuilder
from drillpad.cli.watch import edits_in
from drillpad.course.course import load_course
from drillpad.sandbox.host.pool import Pool
from drillpad.site.server import Server


def demo_course() -> Path:
    package = Path(__file__).parent.parent
    # A wheel carries a copy. In a checkout, the course is two folders up.
    return package / "demo" if (package / "demo").is_dir() else package.parents[1] / "exercises"


def serve_course(path: Path, port: int) -> None:
    load_course(path)  # What is no course is refused at once.
    path = Path(os.path.abspath(path))
    if Path.cwd().is_relative_to(path.resolve()):
        os.chdir(path.parent)  # The folder may be replaced, and no runner starts in a deleted one.
    with Server(port) as server, Pool() as pool, suppress(KeyboardInterrupt):

        def announce() -> None:
            print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)

        threading.Thread(target=server.serve_forever, daemon=True).start()
        print("Checking the course. The first time takes longest.", flush=True)
        rebuilder = Rebuilder(path, pool, server.site, on_first=announce)
        try:
            for changes in edits_in(path):
                rebuilder.on_edit(changes)
        finally:
            rebuilder.cancel()
            server.shutdown()
