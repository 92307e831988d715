"""The game's Python as one archive, compiled together with the standard library where Node is at hand.

Pyodide spends most of its start compiling the standard library's source, on every visit.
"""

import hashlib
import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from os.path import getmtime
from pathlib import Path

from game.cli.site.runtime import PYODIDE, STDLIB
from game.cli.site.sources import PACKAGE, STATIC, Files, vendor_folder, write_whole

_HERE = Path(__file__).parent
_OLDER_BUILDS_KEPT = 2
_NOT_SHIPPED = {"cli", "_site", "__main__.py", "__pycache__"}


def python_archives(runtime: Files, pyscript_package: Files) -> tuple[bytes, bytes]:
    """The standard library and the game, as zip files."""
    game = _zip(_game_files() | pyscript_package)
    try:
        return _compiled(runtime, game)
    except (OSError, subprocess.SubprocessError) as error:
        reason = (
            "Node.js is not on the PATH"
            if shutil.which("node") is None
            else f"Node.js failed ({_cause(error)})"
        )
        print(f"{reason}, so Python ships as source: the game works, but starts slower.", file=sys.stderr)
        return runtime[STDLIB], game


def _cause(error: Exception) -> str:
    lines = (getattr(error, "stderr", None) or b"").decode(errors="replace").splitlines()
    return next((line.strip()[:200] for line in reversed(lines) if "Error" in line), type(error).__name__)


def _game_files() -> Files:
    """All the package but its command line, and the deals. Nothing needs listing to be shipped."""
    files = {}
    for folder, prefix in ((PACKAGE, "game"), (STATIC / "deals", "game/deals")):
        for path in sorted(folder.rglob("[!.]*")):
            name = path.relative_to(folder)
            if path.is_file() and _NOT_SHIPPED.isdisjoint(name.parts):
                files[f"{prefix}/{name.as_posix()}"] = path.read_bytes()
    return files


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _compiled(runtime: Files, game: bytes) -> tuple[bytes, bytes]:
    node = shutil.which("node")
    if node is None:
        raise FileNotFoundError("node")
    scripts = b"".join((_HERE / name).read_bytes() for name in ("compile.mjs", "compile_inside.py"))
    recipe = scripts + PYODIDE.integrity.encode() + game
    kept = vendor_folder() / f"bytecode-{hashlib.sha256(recipe).hexdigest()[:16]}.zip"
    try:
        with zipfile.ZipFile(kept) as archive:
            return archive.read("stdlib"), archive.read("game")
    except (OSError, zipfile.BadZipFile, KeyError):
        pass
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, content in {**runtime, "game.zip": game}.items():
            write_whole(folder / path, content)
        subprocess.run([node, _HERE / "compile.mjs", folder], check=True, capture_output=True, timeout=600)
        compiled = {part: (folder / f"compiled-{part}.zip").read_bytes() for part in ("stdlib", "game")}
    for stale in sorted(vendor_folder().glob("bytecode-*.zip"), key=getmtime)[:-_OLDER_BUILDS_KEPT]:
        stale.unlink(missing_ok=True)
    write_whole(kept, _zip(compiled))
    return compiled["stdlib"], compiled["game"]
