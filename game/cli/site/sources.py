"""Where the site's own files are, in a checkout and once installed."""

import os
from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]
"""Contents by path."""

PACKAGE = Path(__file__).resolve().parents[2]
_INSTALLED_COPY = PACKAGE / "_site"
ROOT = _INSTALLED_COPY if _INSTALLED_COPY.is_dir() else PACKAGE.parent
"""Holds index.html, pyscript.toml and static/."""
STATIC = ROOT / "static"


def vendor_folder() -> Path:
    """Where downloads and compiled files are kept."""
    if folder := os.environ.get("YUKON_CACHE"):
        return Path(folder)
    if ROOT != _INSTALLED_COPY:
        return STATIC / "vendor"
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(caches) / "yukon"


def write_whole(path: Path, content: bytes) -> None:
    """Write under another name first, so that an interruption never leaves half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
