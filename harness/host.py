"""A plain static host on loopback, which can compress, and can fail in the ways that real ones do."""

import gzip
import socket
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import Self
from urllib.parse import urlsplit

from game.cli.site.server import content_type


@cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


def first_visit_bytes(site: Mapping[str, bytes]) -> int:
    """The page's own requests and the offline copy: all that the service worker lists, and itself."""
    kept = (content for path, content in site.items() if path.encode() in site["sw.js"])
    return sum(len(gzipped(content)) for content in (*kept, site["sw.js"]))


def _tag(content: bytes) -> str:
    return f'"{hash(content)}"'


class Host(ThreadingHTTPServer):
    """Each fault is keyed by how a path ends."""

    request_queue_size = 128

    def __init__(
        self, files: Mapping[str, bytes], folder: str = "/games/yukon/", is_tuned: bool = False
    ) -> None:
        """A tuned host compresses and lets the browser cache, as GitHub Pages does."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.is_tuned = is_tuned
        self.files: dict[str, bytes] = {}
        self.url = self.publish(files, folder)
        self.sent: list[str] = []
        """The path of each file sent in full."""
        self.authorizations: list[str | None] = []
        """That header of each request."""
        self.refusals: list[int] = []
        """The next requests get these statuses."""
        self.drops_html = False
        """Redirects ``a.html`` to ``a``, as Cloudflare Pages does."""
        self.missing: set[str] = set()
        self.cut_short: set[str] = set()
        self.mistyped: set[str] = set()
        self.held: dict[str, Event] = {}
        """Each is sent only when its event is set."""

    def publish(self, files: Mapping[str, bytes], folder: str = "/games/yukon/") -> str:
        others = {path: content for path, content in self.files.items() if not path.startswith(folder)}
        self.files = others | {folder + path: content for path, content in files.items()}
        return f"http://127.0.0.1:{self.server_port}{folder}"

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        for gate in self.held.values():
            gate.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        host, path = self.server, urlsplit(self.path).path
        host.authorizations.append(self.headers["Authorization"])
        if host.refusals:
            self.send_error(host.refusals.pop(0))
        elif host.drops_html and path.endswith(".html"):
            self.send_response(308)
            self.send_header("Location", path.removesuffix(".html").removesuffix("index"))
            self.end_headers()
        elif host.drops_html and f"{path}.html" in host.files:
            self._answer(f"{path}.html")
        else:
            self._answer(path + "index.html" if path.endswith("/") else path)

    def _answer(self, path: str) -> None:
        host = self.server
        for ending, gate in list(host.held.items()):
            if path.endswith(ending):
                gate.wait()
        with suppress(ConnectionError):
            if path not in host.files or path.endswith(tuple(host.missing)):
                self.send_error(404)
            elif self.headers["If-None-Match"] == _tag(host.files[path]):
                self.send_response(304)
                self.end_headers()
            else:
                host.sent.append(path)
                self._send(path, host.files[path])

    def _send(self, path: str, content: bytes) -> None:
        host = self.server
        is_mistyped = path.endswith(tuple(host.mistyped))
        self.send_response(200)
        if not is_mistyped:
            self.send_header("ETag", _tag(content))
        self.send_header("Content-Type", "application/octet-stream" if is_mistyped else content_type(path))
        if host.is_tuned:
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if path.endswith(tuple(host.cut_short)):
            self.wfile.write(content[: len(content) // 2])
            self.connection.shutdown(socket.SHUT_RDWR)
        else:
            self.wfile.write(content)

    def log_message(self, format: str, *arguments: object) -> None:
        """``sent`` is the log."""
