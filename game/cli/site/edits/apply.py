"""The list of edits, and how they are applied."""

import re
import sys
from collections.abc import Callable, Iterable
from fnmatch import fnmatch
from typing import NamedTuple

from game.cli.site.edits.exports import without_unused_exports
from game.cli.site.edits.tables import codec_tables, name_tables
from game.cli.site.edits.wasm import initial_memory, with_zeros
from game.cli.site.sources import STATIC, Files

BINARY = "pyodide/pyodide.asm.wasm"
GLUE_MODULE = "pyodide/pyodide.asm.mjs"
GLUE_SCRIPT = "pyodide/pyodide.asm.js"
PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYTHON_PACKAGE = "python/"
"""The folder of PyScript's Python, which goes into the game's archive."""
_COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"
"""Asks the browser to compile all of a script as it arrives, off the main thread."""
_EMPTY_STORE = b"Object.assign(new Map,{sync(){},close(){}})"


class Edit(NamedTuple):
    name: str
    apply: Callable[[Files], Files]
    notice: str
    """What CREDITS.txt says of it."""
    loss: str = "the game works, but starts slower"


def edited(published: Files, edits: Iterable[Edit]) -> tuple[Files, list[Edit]]:
    """The files, and the edits that applied."""
    files, applied = published, []
    for edit in edits:
        try:
            files = edit.apply(files)
        except (LookupError, ValueError) as error:
            print(f"The edit “{edit.name}” is left out ({error}): {edit.loss}.", file=sys.stderr)
        else:
            applied.append(edit)
    changed = (path for path in files if path.endswith("js") and files[path] != published[path])
    return files | {path: _with_notice(files[path]) for path in changed}, applied


def _with_notice(script: bytes) -> bytes:
    """The licences ask that a changed file says so. A hint to the compiler must stay the first line."""
    hint = _COMPILE_HINT if script.startswith(_COMPILE_HINT) else b""
    return hint + b"// Changed for Yukon: see CREDITS.txt.\n" + script.removeprefix(hint)


def _replaced(code: bytes, pattern: bytes, new: bytes, times: int = 1) -> bytes:
    """No pattern spells out a name that a minifier chose, as those change with every release."""
    code, count = re.subn(pattern, new, code)
    if count != times:
        raise LookupError(f"{count} places match {pattern.decode()}")
    return code


def _replace_in(files: Files, name: str, pattern: bytes, new: bytes, times: int = 1) -> Files:
    (path,) = (path for path in files if fnmatch(path, name))
    return files | {path: _replaced(files[path], pattern, new, times)}


def _blank(files: Files, find: Callable[[bytes], list[range]]) -> Files:
    return files | {BINARY: with_zeros(files[BINARY], find(initial_memory(files[BINARY])))}


def _drop_exports(files: Files) -> Files:
    callers = files["pyodide/pyodide.mjs"], (STATIC / "js" / "python.js").read_bytes()
    binary, glue = without_unused_exports(files[BINARY], files[GLUE_MODULE], callers)
    return files | {BINARY: binary, GLUE_MODULE: glue}


def _skip_opengl(files: Files) -> Files:
    """Pyodide compiles a tiny module for each of some 270 functions of OpenGL."""
    loop = rb"\[(\w+),(\w+)\]of Object\.entries\(GOT\)\)\{(?=if\(\2\.value==-1\))"
    return _replace_in(files, GLUE_MODULE, loop, rb'\g<0>if(\1.startsWith("emscripten_gl"))\2.value=0;')


def _make_plain_script(files: Files) -> Files:
    """From a service worker's cache, Chromium compiles a module anew on every visit, but not a script."""
    code = _replaced(files[GLUE_MODULE], rb"\bexport default ", b"globalThis.createPyodideModule=")
    code = code.replace(b"import.meta.url", b"location.href")
    if re.search(rb'\bimport\.meta|(^|[;}])(import|export)[ {*"]', code):
        raise ValueError("the script has other syntax of a module")
    others = {path: content for path, content in files.items() if path != GLUE_MODULE}
    return others | {GLUE_SCRIPT: _COMPILE_HINT + b'"use strict";' + code}


def _drop_databases(files: Files) -> Files:
    """PyScript opens two, for features that we do not use, and does not start if it cannot."""
    core = "pyscript/core-*.js"
    # The code of its workers has the first one too.
    files = _replace_in(files, core, rb"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)", _EMPTY_STORE, times=2)
    return _replace_in(files, core, rb'(\b(\w+)="@pyscript\.fs",[^;]*?)new \w+\(\2\)', rb"\1" + _EMPTY_STORE)


def _drop_plugins(files: Files) -> Files:
    """PyScript fetches them for MicroPython's sake, whatever our config says."""
    loop = rb'of Object\.entries\(\w+\)\)(?=\w+\?"error"===)'
    files = _replace_in(files, "pyscript/core-*.js", loop, b"of[])")
    plugins = tuple(f"pyscript/{name}-" for name in PLUGINS)
    return {path: content for path, content in files.items() if not path.startswith(plugins)}


def _skip_unpacking(files: Files) -> Files:
    """PyScript writes out its Python package on every start. The game's archive holds that, compiled."""
    return _replace_in(files, "pyscript/core-*.js", rb';\w+(?=\("\.",\{pyscript:)', b";void")


def _trim_package(files: Files) -> Files:
    """Only what gives ``window`` and ``document``. No snapshot can hold it, so every start imports it."""
    kept = [f"{PYTHON_PACKAGE}pyscript/{name}.py" for name in ("__init__", "context", "ffi", "util")]
    files = _replace_in(files, kept[0], rb"(?s)\nfrom pyscript\.display import.*", b"")
    return {path: files[path] for path in files if path in kept or not path.startswith(PYTHON_PACKAGE)}


EDITS = (
    Edit(
        "codecs",
        lambda files: _blank(files, codec_tables),
        "CPython, in pyodide.asm.wasm: the tables of the Chinese, Japanese and Korean codecs are blanked.",
    ),
    Edit(
        "names",
        lambda files: _blank(files, name_tables),
        "CPython, in pyodide.asm.wasm: the tables of Unicode's character names are blanked.",
    ),
    Edit("exports", _drop_exports, "Pyodide: exports that no script names are dropped."),
    Edit("opengl", _skip_opengl, "Pyodide: the functions of OpenGL are not linked."),
    Edit(
        "script", _make_plain_script, "Pyodide: the module pyodide.asm.mjs is made a script, pyodide.asm.js."
    ),
    Edit(
        "databases",
        _drop_databases,
        "PyScript, in core-*.js: two IndexedDB stores are replaced by maps in memory.",
        loss="the game works, but not in a browser that blocks site data",
    ),
    Edit("plugins", _drop_plugins, "PyScript, in core-*.js: no plugin is loaded."),
    Edit("unpacking", _skip_unpacking, "PyScript, in core-*.js: its Python package is not written out."),
    Edit("package", _trim_package, "PyScript, in game.zip: its Python package is cut to four modules."),
)
