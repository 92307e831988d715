"""Drops the 8,000 exports of Pyodide's binary that serve only compiled packages, as we load none.

Each costs a wrapper and three assignments on every start, and together they are a third of the script.
"""

import re
from collections.abc import Iterable

from game.cli.site.edits.wasm import with_exports

_LIST = re.compile(rb"var ([\w,]+);function assignWasmExports\(wasmExports\)\{(.+?)\}")
_ASSIGNMENT = re.compile(rb'(\w+)=(?:[\w\[\]"]+=)*wasmExports\["(\w+)"\](?:\.value>>>0)?')


def without_unused_exports(binary: bytes, glue: bytes, callers: Iterable[bytes]) -> tuple[bytes, bytes]:
    """An export stays if its name is a word anywhere else in ``glue`` or in the scripts that call it."""
    if len(parts := _LIST.split(glue)) != 4:
        raise LookupError("the script has no single list of exports")
    before, variables, assignments, after = parts
    words = {word.lstrip(b"_") for code in (before, after, *callers) for word in re.findall(rb"\w+", code)}

    def is_used(name: bytes) -> bool:
        return name.lstrip(b"_") in words or name.endswith(b"main_argc_argv")

    kept, needed, dropped = [], set(), set()
    for statement in assignments.split(b";"):
        if not (names := _ASSIGNMENT.fullmatch(statement)):
            raise ValueError("the list of exports holds more than assignments")
        variable, export = names.groups()
        if is_used(variable) or is_used(export):
            kept.append(statement)
            needed.add(export)
        else:
            dropped.add(variable)
    declared = (name for name in variables.split(b",") if name not in dropped)
    middle = b"var %s;function assignWasmExports(wasmExports){%s}" % (b",".join(declared), b";".join(kept))
    return with_exports(binary, lambda name: name in needed or is_used(name)), before + middle + after
