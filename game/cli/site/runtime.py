"""The third-party files of the site: Pyodide, PyScript and the court pictures."""

import json
from fnmatch import fnmatch
from typing import TypeAlias

from game.cli.site.courts import court_pictures
from game.cli.site.npm import Package, files_of
from game.cli.site.sources import STATIC
from game.cli.site.styles import typeface_files

Files: TypeAlias = dict[str, bytes]

# Not 314.0.8, which dropped the guard that keeps wasm-GC off iPhones and iPads: iOS 18 crashes on it
# (pyodide/pyodide#5428, #5670). Move on only to a release that has the guard, or once iOS 18 is gone.
PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "sha512-0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    "sha512-GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
CARD_ART = Package(
    "@letele/playing-cards",
    "0.1.0",
    "sha512-56Ga/sznspARugv/PS4X4HdFuq1at8dSkmI3veU2pV2PJ4mKviqImqOGkBgoSQE5rA+IgbKyBBhhJ6IjZLOXWg==",
)

STDLIB = "pyodide/python_stdlib.zip"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
# What PyScript loads whatever the config says: its core, the smaller TOML parser, and six plugins.
_PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_PYSCRIPT_MODULES = ("core.js", "core-*.js", "toml-V4Savzlc.js", *(f"{plugin}-*.js" for plugin in _PLUGINS))


def runtime_files() -> tuple[Files, Files]:
    """What the site serves, and the source of PyScript's Python package."""
    pyodide, pyscript, art = map(files_of, (PYODIDE, PYSCRIPT, CARD_ART))
    files = {f"pyodide/{name}": pyodide[name] for name in _PYODIDE_FILES}
    # Asks the browser to compile the module as it arrives, off the main thread.
    files["pyodide/pyodide.asm.mjs"] = b"//# allFunctionsCalledOnLoad\n" + pyodide["pyodide.asm.mjs"]
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    files["pyodide/pyodide-lock.json"] = json.dumps(lock).encode()
    for pattern in _PYSCRIPT_MODULES:
        (path,) = (path for path in pyscript if fnmatch(path, f"dist/{pattern}"))
        code = _without_databases(pyscript[path]) if pattern == "core-*.js" else pyscript[path]
        files[path.replace("dist/", "pyscript/")] = code
    for card, picture in court_pictures(art["dist/index.esm.js"].decode()).items():
        files[f"courts/{card}.svg"] = picture.encode()
    files["pyscript/LICENSE.txt"] = pyscript["LICENSE"]
    files["courts/LICENSE.txt"] = art["LICENSE"]
    files["bitter/LICENSE.txt"] = typeface_files()["LICENSE"]
    files["CREDITS.txt"] = (STATIC / "CREDITS.txt").read_bytes()
    package = {
        path.removeprefix("src/stdlib/"): source
        for path, source in pyscript.items()
        if fnmatch(path, "src/stdlib/pyscript/*.py")
    }
    return files, package


def _without_databases(core: bytes) -> bytes:
    """PyScript opens two IndexedDB databases for features that we do not use, and cannot start if it fails.

    Plain maps take their place, so that the game also plays where a browser blocks site data.
    """
    for opening in (b"new h(`${c}@${t}`)", b"new y(eo)"):
        before, after = core.split(opening)
        core = before + b"Object.assign(new Map,{sync(){},close(){}})" + after
    return core
