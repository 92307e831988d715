"""Pinned npm packages, fetched through the user's own registry with no need of npm itself."""

import base64
import hashlib
import io
import os
import re
import shutil
import ssl
import sys
import tarfile
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from game.cli.errors import CommandError
from game.cli.site.sources import vendor_folder, write_whole

_DEFAULT_REGISTRY = "https://registry.npmjs.org/"
_TIMEOUT_SECONDS = 60
_LARGEST_TARBALL = 64 * 2**20


class Package(NamedTuple):
    name: str
    version: str
    integrity: str

    @property
    def tarball(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    def matches(self, content: bytes) -> bool:
        return self.integrity == "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()


def files_of(package: Package) -> dict[str, bytes]:
    """The package's files by path, downloaded unless a sound copy is at hand."""
    kept = vendor_folder() / package.tarball
    content = kept.read_bytes() if kept.is_file() else b""
    if not package.matches(content):
        kept.unlink(missing_ok=True)
        content = _download(package)
        write_whole(kept, content)
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        streams = ((member.name, archive.extractfile(member)) for member in archive)
        return {name.removeprefix("package/"): stream.read() for name, stream in streams if stream}


def _download(package: Package) -> bytes:
    settings = npm_settings()
    scope = package.name.partition("/")[0]
    registry = settings.get(f"{scope}:registry") or settings.get("registry") or _DEFAULT_REGISTRY
    label = f"{package.name} {package.version}"
    try:
        request = Request(f"{registry.rstrip('/')}/{package.name}/-/{package.tarball}")
        if authorization := _authorization(settings, request.full_url):
            request.add_unredirected_header("Authorization", authorization)
        proxies = {
            "https": settings.get("https-proxy") or settings.get("proxy"),
            "http": settings.get("proxy"),
        }
        opener = build_opener(
            HTTPSHandler(context=ssl.create_default_context(cafile=settings.get("cafile") or None)),
            ProxyHandler({scheme: proxy for scheme, proxy in proxies.items() if proxy} or None),
        )
        with opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
            content: bytes = response.read(_LARGEST_TARBALL)
    except (OSError, HTTPException, ValueError) as error:
        host = urlsplit(registry).hostname or registry
        raise CommandError(f"could not download {label} from the npm registry at {host}: {error}") from error
    if not package.matches(content):
        raise CommandError(
            f"the download of {label} is cut short or corrupt (wrong integrity hash): try again"
        )
    print(f"Fetched {label}", file=sys.stderr)
    return content


def _authorization(settings: dict[str, str], url: str) -> str | None:
    address = url.partition(":")[2].lower()
    for key in sorted(settings, key=len, reverse=True):
        prefix, _, kind = key.rpartition(":")
        if prefix.startswith("//") and address.startswith(prefix.rstrip("/") + "/"):
            if kind == "_authtoken":
                return f"Bearer {settings[key]}"
            if kind == "_auth":
                return f"Basic {settings[key]}"
    return None


def npm_settings() -> dict[str, str]:
    """As npm reads them: the environment over the project's, the user's and the global .npmrc."""
    environment = {
        name.lower().removeprefix("npm_config_").replace("_", "-"): value
        for name, value in sorted(os.environ.items())
        if name.lower().startswith("npm_config_") and value
    }
    node = shutil.which("node")
    prefix = environment.get("prefix") or (Path(node).resolve().parents[1] if node else "/")
    files = (
        environment.get("globalconfig") or Path(prefix, "etc", "npmrc"),
        environment.get("userconfig") or Path.home() / ".npmrc",
        ".npmrc",
    )
    settings: dict[str, str] = {}
    for file in map(Path, files):
        if file.is_file():
            settings |= _parse_npmrc(file.read_bytes())
    return settings | environment


def _parse_npmrc(content: bytes) -> dict[str, str]:
    text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    settings = {}
    for line in text.splitlines():
        line = re.sub(r"(^|\s)[#;].*", "", line)
        key, equals, value = re.sub(
            r"\$\{(\w+)\??\}", lambda name: os.environ.get(name[1], ""), line
        ).partition("=")
        if equals:
            settings[key.strip().lower()] = value.strip().strip("\"'")
    return settings
