"""`drillpad serve`."""

import queue
import threading
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

from drillpad.checks.course import Ready, verify
from drillpad.cli.check import print_problems, verify_with_progress
from drillpad.course.course import Course, load_course
from drillpad.errors import UsageError
from drillpad.sandbox.host.pool import Pool
from drillpad.site.assemble import assemble
from drillpad.site.server import LiveSite, Server

_SETTLE_MILLISECONDS = 20


def demo_course() -> Path:
    package = Path(__file__).parent.parent
    # A wheel carries a copy. In a checkout, the course is two folders up.
    return package / "demo" if (package / "demo").is_dir() else package.parents[1] / "exercises"


def _publish(site: LiveSite, course: Course, ready: list[Ready], *, reload: bool) -> None:
    problems = course.folder.problems.all()
    complete = len(ready) == len(course.steps) or not site.files
    files = assemble(course, ready, live=True) if complete else None
    site.publish(files, list(map(str, problems)), reload=reload)


class _Rebuilder:
    """Shows an edit as soon as the page can judge with it, then finishes the slow checks."""

    def __init__(self, path: Path, pool: Pool, site: LiveSite) -> None:
        self._path, self._pool, self._site = path, pool, site
        self._checking = threading.Thread()

    def on_edit(self) -> None:
        # What the last edit's checks have finished is cached. The rest would be in the way.
        if self._checking.is_alive():
            with self._pool.cancelling():
                self._checking.join()
        if self._rebuild(quick=True):
            self._checking = threading.Thread(target=self._rebuild, args=[False], daemon=True)
            self._checking.start()

    def _rebuild(self, quick: bool) -> bool:
        try:
            course = load_course(self._path)
            ready = verify(course, self._pool, quick=quick)
        except (UsageError, OSError) as error:
            self._site.publish(None, [str(error)], reload=False)
            return False
        except CancelledError:
            return False
        _publish(self._site, course, ready, reload=quick)
        if not quick:
            print_problems(course.folder.problems.all())
        return True


def serve_course(path: Path, port: int) -> None:
    course = load_course(path)
    with Server(port) as server, Pool() as pool, suppress(KeyboardInterrupt):
        edits: queue.SimpleQueue[object] = queue.SimpleQueue()
        stop = threading.Event()

        def listen() -> None:
            for changes in watch(path, step=_SETTLE_MILLISECONDS, stop_event=stop):
                edits.put(changes)

        watcher = threading.Thread(target=listen)
        watcher.start()
        try:
            print("Checking the course. The first time takes longest.", flush=True)
            _publish(server.site, course, verify_with_progress(course, pool), reload=True)
            if problems := course.folder.problems.all():
                print_problems(problems)
            threading.Thread(target=server.serve_forever, daemon=True).start()
            print(f"Serving http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
            rebuilder = _Rebuilder(path, pool, server.site)
            while edits.get():
                if edits.empty():
                    rebuilder.on_edit()
        finally:
            stop.set()
            watcher.join()
