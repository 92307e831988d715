"""CREDITS.txt, and the licences that it names."""

from collections.abc import Iterable
from pathlib import Path

from game.cli.site.edits.apply import Edit
from game.cli.site.npm import files_of
from game.cli.site.runtime import CARD_ART, PYODIDE, PYSCRIPT
from game.cli.site.sources import STATIC, Files
from game.cli.site.styles import TYPEFACE

_PACKAGES_WITH_A_LICENCE = {"pyscript": PYSCRIPT, "courts": CARD_ART, "bitter": TYPEFACE}


def credits_text(edits: Iterable[Edit]) -> bytes:
    changes = "\n".join(f"- {edit.notice}" for edit in edits)
    text = (STATIC / "CREDITS.txt").read_text("utf-8")
    return text.format(pyodide=PYODIDE.version, pyscript=PYSCRIPT.version, changes=changes).encode()


def licence_files() -> Files:
    """static/licences has the texts that no package of ours carries. The MPL asks for the edits' source."""
    files = {path.name: path.read_bytes() for path in sorted((STATIC / "licences").iterdir())}
    for name, package in _PACKAGES_WITH_A_LICENCE.items():
        files[f"{name}.txt"] = files_of(package)["LICENSE"]
    for path in sorted((Path(__file__).parent / "edits").glob("*.py")):
        files[f"edits/{path.name}"] = path.read_bytes()
    return {f"licences/{name}": content for name, content in files.items()}
