"""Pinned npm packages, fetched through the user's own registry with no need of npm itself."""

import base64
import hashlib
import io
import ssl
import sys
import tarfile
from http.client import HTTPException
from time import sleep
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import SplitResult
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from game.cli.errors import CommandError
from game.cli.site import npmrc
from game.cli.site.sources import vendor_folder, write_whole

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
    settings = npmrc.npm_settings()
    label = f"{package.name} {package.version}"
    host = "the address in your settings"
    try:
        registry = npmrc.registry_of(settings, package.name)
        host = registry.hostname or host
        path = f"{registry.path.rstrip('/')}/{package.name}/-/{package.tarball}"
        content = _fetch_with_retries(settings, registry._replace(path=path))
    except (OSError, HTTPException, ValueError) as error:
        raise CommandError(
            f"could not download {label} from the npm registry at {host}: {_explained(error)}"
        ) from error
    if not package.matches(content):
        raise CommandError(
            f"the download of {label} is cut short or corrupt (wrong integrity hash): try again"
        )
    print(f"Fetched {label}", file=sys.stderr)
    return content


def _fetch_with_retries(settings: npmrc.Settings, address: SplitResult) -> bytes:
    retries = int(settings.get("fetch-retries", 2))
    # npm's own first pause is ten seconds, which would look like a hang here.
    pause = float(settings.get("fetch-retry-mintimeout", 1000)) / 1000
    for attempt in range(retries):
        try:
            return _fetch(settings, address)
        except (OSError, HTTPException) as error:
            if not _may_pass(error):
                raise
        sleep(pause * 2**attempt)
    return _fetch(settings, address)


def _fetch(settings: npmrc.Settings, address: SplitResult) -> bytes:
    if address.scheme not in ("http", "https"):
        raise ValueError("the setting “registry” must start with https:// or http://")
    request = Request(address._replace(netloc=npmrc.host_of(address)).geturl())
    if authorization := npmrc.authorization(settings, address):
        if not authorization.isprintable():
            raise ValueError("the token holds a line break")
        request.add_unredirected_header("Authorization", authorization)
    proxy = npmrc.proxy_for(settings, address)
    if proxy and proxy.startswith("socks"):
        raise ValueError("a SOCKS proxy cannot be used: name an HTTP proxy in the setting “https-proxy”")
    opener = build_opener(
        HTTPSHandler(context=npmrc.tls_context(settings, address)),
        ProxyHandler({"http": proxy, "https": proxy} if proxy else {}),
    )
    with opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
        content: bytes = response.read(_LARGEST_TARBALL)
    return content


def _may_pass(error: Exception) -> bool:
    """Is this one of the failures after which npm tries again?"""
    if isinstance(error, HTTPError):
        return error.code in (408, 420, 429) or error.code >= 500
    return isinstance(getattr(error, "reason", error), ConnectionError | TimeoutError)


def _explained(error: Exception) -> str:
    if isinstance(error, HTTPError) and error.code in (401, 403):
        return f"{error}. Check the token or password in your .npmrc"
    if isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
        return (
            f"{error}. On macOS, run “Install Certificates.command” in Python’s folder under Applications; "
            "behind a company’s proxy, name its certificate as “cafile” in your .npmrc"
        )
    return str(error)
