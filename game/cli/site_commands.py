"""Serving the game, which is the default command, and ``build``."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def register(
    parser: ArgumentParser, add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]
) -> None:
    parser.add_argument("--port", type=_port, metavar="N", help="the port to serve on; 0 picks a free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(run=_serve)
    command = add_command("build", "write the whole static site into DIR", _build)
    command.add_argument("folder", type=Path, metavar="DIR")
    command.add_argument("--url", type=_site_url, help="its public address, for search and link previews")


def _port(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10 and int(text) < 2**16):
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _site_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text):
        raise ArgumentTypeError(f"{text!r} is not a folder's address, such as https://example.org/yukon/")
    return text.removesuffix("index.html").rstrip("/") + "/"


# The site's modules are imported on use, so that the other commands start at once.
def _serve(arguments: Namespace) -> None:
    import threading
    import webbrowser

    from game.cli.site.build import site_files
    from game.cli.site.server import open_server

    with open_server({}, arguments.port) as server:
        server.files = site_files()
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Yukon is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            # A text-mode browser would block until it quits.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _build(arguments: Namespace) -> None:
    from game.cli.site.build import write_site

    write_site(arguments.folder, arguments.url or "")
    print(f"The site is in {arguments.folder}")
