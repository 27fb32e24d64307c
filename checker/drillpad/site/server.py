"""Serves a site from memory on loopback, and tells open pages when it changes."""

import errno
import json
import mimetypes
import sys
import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from unicodedata import normalize
from urllib.parse import parse_qs, unquote, urlsplit

from drillpad.catalogue import built_in
from drillpad.errors import UsageError
from drillpad.prose.writer import ASSETS
from drillpad.sandbox.host import assets
from drillpad.site.assemble import Site
from drillpad.site.pages import bundles

_POLL_SECONDS = 20
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}
_EMPTY = b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Drillpad</title></html>'


class LiveSite:
    """`web/pages/live/live.ts` polls `state`, and reloads when `edition` changes."""

    def __init__(self) -> None:
        self.files: Site = {}
        self._changed = threading.Condition()
        self.state: dict[str, Any] = {"revision": "", "edition": "", "problems": []}

    def publish(self, files: Site | None, problems: list[str], *, reload: bool) -> None:
        """Without `files`, the last good site stays."""
        with self._changed:
            now = str(time.time_ns())
            if files:
                # An open page may still ask for the last edition's assets.
                kept = {n: c for n, c in self.files.items() if n.startswith(ASSETS) and not reload}
                self.files = kept | files
            edition = now if files and reload else self.state["edition"]
            title = built_in()["serve.problems"]
            self.state = {"revision": now, "edition": edition, "problems": problems, "title": title}
            self._changed.notify_all()

    def state_after(self, revision: str) -> dict[str, Any]:
        with self._changed:
            self._changed.wait_for(lambda: self.state["revision"] != revision, _POLL_SECONDS)
            return self.state

    def page(self, name: str) -> bytes:
        with self._changed:
            html, edition = self.files.get(name, _EMPTY), self.state["edition"]
        script = f'<script type="module" src="/live.js" data-edition="{edition}"></script></html>'
        return html.replace(b"</html>", script.encode())


class Server(ThreadingHTTPServer):
    def __init__(self, port: int) -> None:
        self.site = LiveSite()
        # On Windows this option would let two servers share a port.
        self.allow_reuse_address = sys.platform != "win32"
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            reason = (
                "is in use" if error.errno == errno.EADDRINUSE else f"failed ({error.strerror})"
            )
            raise UsageError(f"Port {port} {reason}. Choose another with --port.") from None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        site, address = self.server.site, urlsplit(self.path)
        name = normalize("NFC", unquote(address.path)).removeprefix("/")
        name += "index.html" if address.path.endswith("/") else ""
        host = urlsplit(f"//{self.headers.get('Host', '')}").hostname
        if host not in ("localhost", "127.0.0.1"):
            # Another site could otherwise point its own name here and read the course.
            self.send_error(HTTPStatus.FORBIDDEN, "Use localhost")
        elif name == "live.json":
            state = site.state_after(parse_qs(address.query).get("after", [""])[0])
            self._send(name, json.dumps(state).encode())
        elif name == "live.js":
            file = bundles()["live"][0].removeprefix(f"{ASSETS}/")
            self._send(name, (assets.PAGE / file).read_bytes())
        elif name.endswith(".html") and (name in site.files or site.state["problems"]):
            self._send(name, site.page(name))
        elif name in site.files:
            self._send(name, site.files[name])
        elif f"{name}/index.html" in site.files:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"{address.path}/")
            self.send_header("Content-Length", "0")
            self.end_headers()
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, name: str, content: bytes) -> None:
        kind = _TYPES.get(name[name.rfind(".") :]) or mimetypes.guess_type(name)[0]
        lasting = name.startswith(ASSETS)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-store")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
