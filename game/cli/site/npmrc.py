"""The user's npm settings, read and applied as npm itself does."""

import base64
import json
import os
import re
import shutil
import ssl
from contextlib import suppress
from pathlib import Path
from urllib.parse import SplitResult, unquote, urlsplit
from urllib.request import getproxies

Settings = dict[str, str]
"""Keys are in lower case. The items of a list are joined by blank lines, as npm does in the environment."""

DEFAULT_REGISTRY = "https://registry.npmjs.org/"
_UNSET = ("", "null", "undefined")


def npm_settings() -> Settings:
    """The environment over the project's, the user's and the global .npmrc."""
    environment = {
        _key_of_variable(name): _expanded(value.strip())
        for name, value in sorted(os.environ.items())
        if name.lower().startswith("npm_config_") and value
    }
    node = shutil.which("node")
    prefix = environment.get("prefix") or (Path(node).resolve().parents[1] if node else "/")
    files = (
        _path(environment.get("globalconfig") or str(Path(prefix, "etc", "npmrc"))),
        _path(environment.get("userconfig") or "~/.npmrc"),
        Path(".npmrc"),
    )
    settings: Settings = {}
    for file in files:
        if file.is_file():
            settings |= _parse_npmrc(file.read_bytes())
    return {key: value for key, value in (settings | environment).items() if value not in _UNSET}


def _key_of_variable(name: str) -> str:
    key = name.lower().removeprefix("npm_config_")
    return key if key.startswith("//") else key[:1] + key[1:].replace("_", "-")


def _path(text: str) -> Path:
    return Path.home() / text[2:] if text.startswith(("~/", "~\\")) else Path(text)


def _expanded(text: str) -> str:
    return re.sub(r"\$\{([^${}?]+)\??\}", lambda name: os.environ.get(name[1], ""), text)


def _parse_npmrc(content: bytes) -> Settings:
    text = content.decode("utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    settings: Settings = {}
    for line in text.splitlines():
        name, equals, value = line.partition("=")
        key, value = _unquoted(name).lower(), _unquoted(value)
        if key.endswith("[]"):
            key = key.removesuffix("[]")
            value = f"{settings.get(key, '')}\n\n{value}".strip()
        if key and equals:
            settings[key] = value
    return settings


def _unquoted(text: str) -> str:
    """A key or a value. Outside quotes, ``;`` and ``#`` start a comment unless escaped."""
    text = text.strip()
    if quoted := re.fullmatch(r"""(["'])(.*)\1(?:\s*[;#].*)?""", text):
        text = quoted[2]
        with suppress(ValueError):
            text = json.loads(f'"{text}"') if quoted[1] == '"' else text
    else:
        text = re.sub(r"\\([\\;#])|[;#].*", lambda match: match[1] or "", text).strip()
    return _expanded(text)


def registry_of(settings: Settings, package: str) -> SplitResult:
    scope = package.partition("/")[0]
    return urlsplit(settings.get(f"{scope}:registry") or settings.get("registry", DEFAULT_REGISTRY))


def host_of(address: SplitResult) -> str:
    """The host and port, without any name and password."""
    return address.netloc.rpartition("@")[2]


def credentials(settings: Settings, address: SplitResult) -> Settings:
    """The settings, such as ``//host/path/:_authToken``, under the longest prefix of ``address``."""
    default_port = {"https": ":443", "http": ":80"}.get(address.scheme, "")
    for host in (host_of(address), host_of(address).removesuffix(default_port)):
        prefix = f"//{host}{address.path}".lower()
        while len(prefix) > len("//"):
            found = {
                key.rpartition(":")[2]: settings[key] for key in settings if key.rpartition(":")[0] == prefix
            }
            if found.keys() & {"_authtoken", "_auth", "_password", "keyfile"}:
                return found
            prefix = re.sub(r"([^/]+|/)$", "", prefix)
    # Older files give them with no prefix, which means the main registry and no other.
    return settings if host_of(address) == host_of(registry_of(settings, "")) else {}


def authorization(settings: Settings, address: SplitResult) -> str | None:
    found = credentials(settings, address)
    if "_authtoken" in found:
        return f"Bearer {found['_authtoken']}"
    if "_auth" in found:
        return f"Basic {found['_auth']}"
    if "username" in found and "_password" in found:
        pair = found["username"].encode() + b":" + base64.b64decode(found["_password"] + "==")
    elif address.username or address.password:
        pair = f"{unquote(address.username or '')}:{unquote(address.password or '')}".encode()
    else:
        return None
    return f"Basic {base64.b64encode(pair).decode()}"


def proxy_for(settings: Settings, address: SplitResult) -> str | None:
    system = getproxies()
    exempt = re.split(r"[\s,]+", settings.get("noproxy") or system.get("no", ""))
    if any(f".{address.hostname}".endswith("." + name.lower().strip("*.")) for name in exempt):
        return None
    choices = (
        settings.get("https-proxy"),
        settings.get("proxy"),
        system.get(address.scheme),
        system.get("https"),
    )
    return next((proxy for proxy in choices if proxy and proxy != "false"), None)


def tls_context(settings: Settings, address: SplitResult) -> ssl.SSLContext:
    """Trusts the system's certificates and those named. Like npm, it passes over a file that is missing."""
    context = ssl.create_default_context()
    for file in map(_path, (settings.get("cafile", ""), os.environ.get("NODE_EXTRA_CA_CERTS", ""))):
        if file.is_file():
            context.load_verify_locations(file)
    if "ca" in settings:
        context.load_verify_locations(cadata=settings["ca"].replace("\\n", "\n"))
    if settings.get("strict-ssl") == "false":
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    found = credentials(settings, address)
    if "certfile" in found and "keyfile" in found:
        context.load_cert_chain(_path(found["certfile"]), _path(found["keyfile"]))
    return context
