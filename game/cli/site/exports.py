"""Drops the 8,000 exports of Pyodide's binary that serve only compiled packages, as we load none.

Each costs a wrapper and three assignments on every start, and together they are a third of the script.
"""

import re
from collections.abc import Iterable

from game.cli.site.wasm import with_exports

_LIST = re.compile(rb"var (_set_method_docstring,[\w,]+);function assignWasmExports\(wasmExports\)\{(.+?)\}")
_ASSIGNMENT = re.compile(rb'(\w+)=.*wasmExports\["(\w+)"\]')


def without_unused_exports(binary: bytes, glue: bytes, callers: Iterable[bytes]) -> tuple[bytes, bytes]:
    """An export stays if its name is a word anywhere else in ``glue`` or in the scripts that call it."""
    before, variables, assignments, after = _LIST.split(glue)
    words = {word.lstrip(b"_") for code in (before, after, *callers) for word in re.findall(rb"\w+", code)}

    def is_used(name: bytes) -> bool:
        return name.lstrip(b"_") in words or name.endswith(b"main_argc_argv")

    statements = assignments.split(b";")
    names = [_ASSIGNMENT.findall(statement)[0] for statement in statements]
    dropped = {variable: export for variable, export in names if not (is_used(variable) or is_used(export))}
    kept = (statement for statement, (name, _) in zip(statements, names, strict=True) if name not in dropped)
    declared = (name for name in variables.split(b",") if name not in dropped)
    middle = b"var %s;function assignWasmExports(wasmExports){%s}" % (b",".join(declared), b";".join(kept))
    needed = {export for variable, export in names if variable not in dropped}
    return with_exports(binary, lambda name: name in needed or is_used(name)), before + middle + after
