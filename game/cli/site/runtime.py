"""The third-party files of the site: Pyodide, PyScript and the court pictures."""

import json
from fnmatch import fnmatch

from game.cli.site.courts import court_pictures
from game.cli.site.edits.apply import GLUE_SCRIPT, PLUGINS, PYTHON_PACKAGE
from game.cli.site.npm import Package, files_of
from game.cli.site.sources import Files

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
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
# The page runs a plain script, so this one stands before the module, until an edit makes the two one.
_GLUE_LOADER = b"""globalThis.createPyodideModule = async (settings) =>
  (await import("./pyodide.asm.mjs")).default(settings);
"""


def pyodide_files() -> Files:
    """As published, but with an empty list of packages."""
    published = files_of(PYODIDE)
    lock = {"info": json.loads(published["pyodide-lock.json"])["info"], "packages": {}}
    files = {f"pyodide/{name}": published[name] for name in _PYODIDE_FILES}
    return files | {LOCK: json.dumps(lock).encode(), GLUE_SCRIPT: _GLUE_LOADER}


def pyscript_files() -> Files:
    """As published: the scripts that it loads, and its Python package."""
    published = files_of(PYSCRIPT)
    files = {"pyscript/core.js": published["dist/core.js"]}
    for name in ("core", "toml", *PLUGINS):
        # Of its two TOML parsers, it loads the smaller.
        paths = [path for path in published if fnmatch(path, f"dist/{name}-*.js")]
        path = min(paths, key=lambda path: len(published[path]))
        files[path.replace("dist/", "pyscript/")] = published[path]
    for path, content in published.items():
        if fnmatch(path, "src/stdlib/pyscript/*.py"):
            files[path.replace("src/stdlib/", PYTHON_PACKAGE)] = content
    return files


def court_files() -> Files:
    pictures = court_pictures(files_of(CARD_ART)["dist/index.esm.js"].decode())
    return {f"courts/{card}.svg": picture.encode() for card, picture in pictures.items()}
