"""Serves the built site from memory, on loopback."""

import hashlib
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from urllib.parse import urlsplit

from game.cli.errors import CommandError
from game.cli.site.sources import Files

DEFAULT_PORT = 8652
"""Fixed, since a browser keeps saved games by address."""

# Our own table: the system's may give .js or .mjs a type that browsers refuse.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".zip": "application/zip",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
}


def content_type(path: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(path).suffix, "text/plain; charset=utf-8")


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows the option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Files, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files = files

    def server_bind(self) -> None:
        # HTTPServer's own looks up the computer's name, which fails on Windows if that is Cyrillic.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault.
            print(f"yukon: a request failed: {sys.exception()}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        self.wfile.write(self._send_head())

    def do_HEAD(self) -> None:
        self._send_head()

    def _send_head(self) -> bytes:
        path = urlsplit(self.path).path.removeprefix("/") or "index.html"
        content = self.server.files.get(path)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        tag = f'"{hashlib.sha256(content).hexdigest()}"'
        is_fresh = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_fresh else HTTPStatus.OK)
        self.send_header("Content-Type", content_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("ETag", tag)
        self.end_headers()
        return b"" if is_fresh else content

    def log_message(self, format: str, *arguments: object) -> None:
        """The terminal shows the address and nothing else."""


def open_server(files: Files, port: int | None) -> SiteServer:
    """With no ``port`` named, the default one, or any if that is taken or forbidden."""
    wanted = DEFAULT_PORT if port is None else port
    try:
        return SiteServer(files, wanted)
    except OSError as error:
        reason = error.strerror or error
        if port is not None:
            advice = "; try another, or --port 0 for any free one" if port else ""
            raise CommandError(f"cannot serve on port {port}: {reason}{advice}") from error
        print(
            f"Port {wanted} cannot be used ({reason}). Games saved at that address stay there.",
            file=sys.stderr,
        )
        return open_server(files, 0)
