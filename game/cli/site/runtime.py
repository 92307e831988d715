"""The third-party files of the site: Pyodide, PyScript and the court pictures."""

import json
from fnmatch import fnmatch
from typing import TypeAlias

from game.cli.site.courts import court_pictures
from game.cli.site.exports import without_unused_exports
from game.cli.site.npm import Package, files_of
from game.cli.site.sources import STATIC
from game.cli.site.styles import typeface_files
from game.cli.site.wasm import without_unused_tables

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
LOCK = "pyodide/pyodide-lock.json"
NODE_GLUE = "pyodide/pyodide.asm.mjs"
"""Only the build runs it."""
_PYODIDE_FILES = ("pyodide.mjs", "python_stdlib.zip")
# What PyScript loads: its core and the smaller TOML parser.
_PYSCRIPT_MODULES = ("core.js", "core-*.js", "toml-V4Savzlc.js")
_MAP = b"Object.assign(new Map,{sync(){},close(){}})"
_PYSCRIPT_EDITS = (
    # Two IndexedDB databases, for features that we do not use. With site data blocked they stop its start.
    (b"new h(`${c}@${t}`)", _MAP),
    (b"new y(eo)", _MAP),
    # Its plugins, which it fetches for MicroPython's sake whatever our config says.
    (b"of Object.entries(Ns))", b"of[])"),
    # The writing out of its Python package on every start. The game's archive holds that, compiled.
    (b';wo(".",{pyscript:', b';void(".",{pyscript:'),
)
_PYODIDE_EDITS = (
    # It gives each of its exports an address, for the sake of compiled packages. We load none.
    (b"in exports){if(isInternalSym(symName))", b"in exports){if(!GOT[symName]||isInternalSym(symName))"),
    # It compiles a tiny module for each of some 270 functions of OpenGL.
    (b"{if(entry.value==-1){", b'{if(symName.startsWith("emscripten_gl"))entry.value=0;if(entry.value==-1){'),
)


def runtime_files() -> tuple[Files, Files]:
    """What the site serves, and the source of PyScript's Python package."""
    pyodide, pyscript, art = map(files_of, (PYODIDE, PYSCRIPT, CARD_ART))
    files = {f"pyodide/{name}": pyodide[name] for name in _PYODIDE_FILES}
    files["pyodide/pyodide.asm.wasm"], glue = without_unused_exports(
        without_unused_tables(pyodide["pyodide.asm.wasm"]),
        _edited(pyodide["pyodide.asm.mjs"], _PYODIDE_EDITS),
        callers=(pyodide["pyodide.mjs"], (STATIC / "js" / "python.js").read_bytes()),
    )
    files[NODE_GLUE], files["pyodide/pyodide.asm.js"] = glue, _as_plain_script(glue)
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    files[LOCK] = json.dumps(lock).encode()
    for pattern in _PYSCRIPT_MODULES:
        (path,) = (path for path in pyscript if fnmatch(path, f"dist/{pattern}"))
        code = _edited(pyscript[path], _PYSCRIPT_EDITS) if pattern == "core-*.js" else pyscript[path]
        files[path.replace("dist/", "pyscript/")] = code
    for card, picture in court_pictures(art["dist/index.esm.js"].decode()).items():
        files[f"courts/{card}.svg"] = picture.encode()
    files["pyscript/LICENSE.txt"] = pyscript["LICENSE"]
    files["courts/LICENSE.txt"] = art["LICENSE"]
    files["bitter/LICENSE.txt"] = typeface_files()["LICENSE"]
    files["CREDITS.txt"] = (STATIC / "CREDITS.txt").read_bytes()
    return files, _python_package(pyscript)


def _as_plain_script(glue: bytes) -> bytes:
    """From a service worker's cache, Chromium compiles a module anew on every visit, but not a script."""
    code = _edited(glue, ((b"export default ", b"globalThis.createPyodideModule="),))
    # The comment asks the browser to compile all of it as it arrives, off the main thread.
    return b'//# allFunctionsCalledOnLoad\n"use strict";' + code.replace(b"import.meta.url", b"location.href")


def _python_package(pyscript: Files) -> Files:
    """Only what gives ``window`` and ``document``. No snapshot can hold it, so every start imports it."""
    names = (f"pyscript/{name}.py" for name in ("__init__", "context", "ffi", "util"))
    package = {name: pyscript[f"src/stdlib/{name}"] for name in names}
    package["pyscript/__init__.py"], _ = package["pyscript/__init__.py"].split(
        b"\nfrom pyscript.display import"
    )
    return package


def _edited(code: bytes, edits: tuple[tuple[bytes, bytes], ...]) -> bytes:
    """Fails unless each old text is there just once, so a new version cannot pass unnoticed."""
    for old, new in edits:
        before, after = code.split(old)
        code = before + new + after
    return code
