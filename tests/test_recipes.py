"""Follows docs/extending.md in a copy of the project, and plays the new variant in the new language."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
RECIPES = (ROOT / "docs" / "extending.md").read_text("utf-8")


def apply_diff(folder, diff):
    """Each hunk is lines that stand once in the file, and lines to add after them."""
    for name, hunks in re.findall(r"^--- (.+)\n((?:[ +@].*\n)+)", diff, re.M):
        text = (folder / name).read_text("utf-8")
        for hunk in hunks.split("@@\n"):
            lines = hunk.splitlines(keepends=True)
            before = "".join(line[1:] for line in lines if line[0] == " ")
            assert text.count(before) == 1, f"{name} has changed under the recipe:\n{before}"
            text = text.replace(before, "".join(line[1:] for line in lines))
        (folder / name).write_text(text, "utf-8")


def stand_in_for_the_slow_commands(folder):
    """Yukon's weights for ``train``, and a winnable deal a level for ``catalogue``."""
    shutil.copy(folder / "game/coach/weights/yukon.bin", folder / "game/coach/weights/wide.bin")
    for name, first in (("catalogue.json", 1), ("weeks.json", 4)):
        path = folder / "static" / "deals" / name
        levels = {level: [number] for number, level in enumerate(("easy", "medium", "hard"), first)}
        path.write_text(json.dumps(json.loads(path.read_text()) | {"wide": levels}))


def python(folder, *arguments):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


@pytest.fixture
def project(tmp_path):
    for name in ("game", "static", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("vendor"))
    shutil.copy(ROOT / "index.html", tmp_path)
    return tmp_path


def test_a_variant_and_a_language_added_by_the_recipes_can_be_played(project):
    for kind, block in re.findall(r"```(diff|sh)\n(.*?)```", RECIPES, re.S):
        if kind == "diff":
            apply_diff(project, block)
        else:
            subprocess.run([shutil.which("bash"), "-euc", block], cwd=project, check=True)
    stand_in_for_the_slow_commands(project)
    played = python(project, "-m", "tests.recipe_play")
    assert (played.returncode, played.stdout) == (0, "played wide in de\n"), played.stderr


def test_the_build_names_what_a_half_added_variant_or_language_lacks(project):
    row = re.findall(r"```diff\n(.*?)```", RECIPES, re.S)[0]
    apply_diff(project, row.replace("8, 9, 9)", "8, 9, 8)"))
    (project / "static/rules/ru.html").unlink()
    built = python(project, "-m", "game", "build", "site")
    assert built.returncode == 2 and not (project / "site").exists()
    for lack in (
        "deals 51 of its 52 cards",
        "game/text/en/games.py",
        "game/text/ru/games.py",
        "train --variant wide",
        "catalogue --variant wide",
        "static/rules/ru.html",
    ):
        assert lack in built.stderr
