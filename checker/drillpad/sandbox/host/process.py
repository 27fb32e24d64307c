"""One runner: a Deno process with no permissions. Even the runtime reaches it through a pipe."""

import json
import queue
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any

from drillpad.errors import RunnerFault
from drillpad.model.jobs import Capture, Job
from drillpad.model.plain import to_json
from drillpad.sandbox.host import assets
from drillpad.sandbox.host.deno import start_deno

_START_SECONDS = 120
_V8_FLAGS = (
    "--disallow-code-generation-from-strings",
    # It holds as many calls as a Chromium worker's, so that deep recursion ends alike in both.
    "--stack-size=400",
    # Optimising takes a quarter of the usual work, for code that is at most a few percent slower.
    "--no-wasm-inlining",
    "--wasm-tiering-budget=100000000",
)
_FROM_DONE = ("written", "ending", "exit", "seconds", "unsure", "limit")

Message = dict[str, Any]
Listener = Callable[[bytes, bytes], None]
"""Gets stdout and stderr as they come."""
MoreInput = Callable[[], tuple[bytes, bool]]
"""Gives more input, and whether that is the last of it."""

_running: "set[subprocess.Popen[bytes]]" = set()
_no_more = threading.Event()


def end_all() -> None:
    """For a command that is ending. A program that loops inside C never notices a closed pipe."""
    _no_more.set()
    for popen in list(_running):
        popen.kill()


def encode(text: str) -> bytes:
    """Bytes that are not UTF-8 travel through `str` unchanged."""
    return text.encode(errors="surrogateescape")


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _read_messages(pipe: IO[bytes], inbox: "queue.SimpleQueue[Message]") -> None:
    with pipe, suppress(ValueError):
        while size := pipe.read(4):
            message = json.loads(pipe.read(int.from_bytes(size)))
            message.update((name, pipe.read(length)) for name, length in message["sizes"].items())
            inbox.put(message)
    inbox.put({"type": "fault", "reason": "its process ended"})


class _Process:
    """Speaks the protocol of `web/sandbox/deno.ts`."""

    def __init__(self, packs: Sequence[Path]) -> None:
        binary = assets.runtime_files()[assets.wasm_for(packs)].read_bytes()
        self._popen = start_deno(assets.RUNTIME / "deno.js", f"--v8-flags={','.join(_V8_FLAGS)}")
        _running.add(self._popen)
        if _no_more.is_set():
            self._popen.kill()
        self._inbox: queue.SimpleQueue[Message] = queue.SimpleQueue()
        pipe = self._popen.stdout
        threading.Thread(target=_read_messages, args=(pipe, self._inbox), daemon=True).start()
        self.send({"packs": [pack.name for pack in packs]}, binary=binary)

    def send(self, message: Message, **binary: bytes) -> None:
        sizes = {name: len(data) for name, data in binary.items()}
        header = to_json({**message, "sizes": sizes}).encode()
        assert self._popen.stdin
        # If the process is gone, the next `receive` says so.
        with suppress(OSError, ValueError):
            self._popen.stdin.write(b"".join([len(header).to_bytes(4), header, *binary.values()]))
            self._popen.stdin.flush()

    def receive(self, deadline: float) -> Message | None:
        try:
            return self._inbox.get(timeout=max(0, deadline - time.monotonic()))
        except queue.Empty:
            return None

    def kill(self) -> None:
        self._popen.kill()
        self._popen.wait()
        _running.discard(self._popen)
        assert self._popen.stdin
        with suppress(OSError):
            self._popen.stdin.close()


class Runner:
    """Runs jobs one at a time, and replaces its process when it has to."""

    def __init__(
        self,
        packs: Sequence[Path] = (),
        stored: Mapping[str, bytes] | None = None,
    ) -> None:
        self._stored = {} if stored is None else stored
        self._paths = assets.runtime_files() | {pack.name: pack for pack in packs}
        self._start = partial(_Process, packs)
        self._process = self._start()
        self._closed = False

    def close(self) -> None:
        self._closed = True
        self._process.kill()

    def _replace(self) -> None:
        self._process.kill()
        if not self._closed:
            self._process = self._start()

    def run(
        self,
        jobs: Sequence[Job],
        listener: Listener | None = None,
        more_input: MoreInput | None = None,
        *,
        hash_seed: int = assets.HASH_SEED,
    ) -> list[Capture]:
        """A capture for each job that ran: at least the first."""
        order = {"jobs": list(jobs), "stream": bool(listener), "interactive": bool(more_input)}
        self._process.send(order | {"snapshot": assets.snapshot_for(hash_seed)})
        captures = []
        while True:
            output = _Output(listener)
            done = self._follow(output, more_input)
            if done["ending"] != "exit":
                output.keep_pending()
            texts: Message = {name: decode(b"".join(parts)) for name, parts in output.parts.items()}
            captures.append(Capture(**{name: done[name] for name in _FROM_DONE} | texts))
            if done["spent"]:
                self._replace()
            if done["last"]:
                return captures

    def _file(self, name: str) -> bytes:
        return self._paths[name].read_bytes() if name in self._paths else self._stored[name]

    def _follow(self, output: "_Output", more: MoreInput | None) -> Message:
        if_silent: Message | None = None
        deadline = time.monotonic() + _START_SECONDS
        while message := self._process.receive(deadline):
            kind = message["type"]
            if kind == "fault":
                self._replace()
                raise RunnerFault(f"The runner failed: {message['reason']}")
            if "stdout" in message:
                output.add(message)
            if kind == "done":
                return message
            if kind == "need":
                self._process.send({}, data=self._file(message["name"]))
            if kind == "waiting" and more:
                data, last = more()
                self._process.send({"last": last}, data=data)
            if kind != "output":
                if_silent = message.get("otherwise")
                deadline = time.monotonic() + message.get("patience", _START_SECONDS)
        if not if_silent:
            self._replace()
            raise RunnerFault(f"The runner did not start within {_START_SECONDS} s.")
        return if_silent


class _Output:
    def __init__(self, listener: Listener | None) -> None:
        self.parts: dict[str, list[bytes]] = {"stdout": [], "stderr": [], "report": []}
        self._listener = listener
        self._pending = b""

    def add(self, chunks: Message) -> None:
        self._pending = (b"" if chunks["stdout"] else self._pending) + chunks["pending"]
        for name, parts in self.parts.items():
            parts.append(chunks[name])
        if self._listener:
            self._listener(chunks["stdout"], chunks["stderr"])

    def keep_pending(self) -> None:
        self.add({"stdout": self._pending, "stderr": b"", "report": b"", "pending": b""})
