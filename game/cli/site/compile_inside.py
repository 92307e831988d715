"""Runs inside Pyodide. Turns /job/game.zip, and the standard modules that it needs, into bytecode."""

import ast
import sys

# Imported by name at run time: by codecs, by error reports, and by Pyodide on first use.
LOADED_LATER = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")),
    *(f"encodings.{name}" for name in ("utf_32", "utf_32_be", "utf_32_le", "unicode_escape")),
    "_colorize",
    "pathlib",
    "pyodide.code",
    "pyodide.ffi",
    "traceback",
)
# Imported at start-up by modules that do without them if they are missing.
DISPENSABLE = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/")


def main() -> None:
    import zipfile
    from contextlib import suppress
    from importlib import import_module

    with zipfile.ZipFile("/job/game.zip") as archive:
        game = {name: archive.read(name) for name in archive.namelist()}
    wanted = set(LOADED_LATER)
    for source in (source for name, source in game.items() if name.endswith(".py")):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                wanted.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                wanted.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    for name in sorted(wanted):
        with suppress(ImportError):  # The game's own, those that only a browser has, and no modules at all.
            import_module(name)
    # A module that is frozen into the interpreter has no place in the archive as its origin.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    needed = {str(spec.origin).partition(".zip/")[2] for spec in specs if spec}
    needed = {name for name in needed if not name.startswith(DISPENSABLE)}
    with zipfile.ZipFile("/job/pyodide/python_stdlib.zip") as archive:
        stdlib = {name: archive.read(name) for name in sorted(archive.namelist()) if name in needed}
    _write("/job/compiled-stdlib.zip", stdlib)
    _write("/job/compiled-game.zip", game)


def _unannotated(source: bytes) -> ast.Module:
    """Python 3.14 compiles a function's annotations into another function, which nothing here calls."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _write(path: str, files: dict[str, bytes]) -> None:
    import marshal
    import zipfile
    from importlib.util import MAGIC_NUMBER

    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            if name.endswith(".py"):
                # Pyodide's own modules read their docstrings as they load.
                level = 0 if name.startswith(("pyodide/", "_pyodide/")) else 2
                source = _unannotated(content) if name.startswith("game/") else content
                code = compile(source, name, "exec", dont_inherit=True, optimize=level)
                name, content = name + "c", unchecked_header + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
