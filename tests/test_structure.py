"""The rules of the code's shape that no linter knows."""

import ast
from collections import Counter

import pytest

from game.cli.site.sources import ROOT
from game.ui.core import effects, intents
from game.ui.core.names import Cue
from game.ui.core.spots import Spot

MOST_ATTRIBUTES = 16


@pytest.fixture(scope="module")
def nodes():
    """Every node of the source, with the path of its file inside ``game``."""
    package = ROOT / "game"
    return [
        (path.relative_to(package).as_posix(), node)
        for path in sorted(package.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
    ]


def is_written(node):
    return isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)


def attributes_of(owner):
    declared = (
        each for line in owner.body if isinstance(line, ast.Assign | ast.AnnAssign) for each in ast.walk(line)
    )
    names = {each.id for each in declared if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}
    return names | {
        each.attr for each in ast.walk(owner) if is_written(each) and ast.unparse(each.value) == "self"
    }


def test_no_class_has_many_attributes(nodes):
    """A language's classes are tables of messages, and hold no state."""
    sizes = {
        f"{path}: {node.name}": len(attributes_of(node))
        for path, node in nodes
        if isinstance(node, ast.ClassDef) and not path.startswith("text/")
    }
    assert {name: size for name, size in sizes.items() if size > MOST_ATTRIBUTES} == {}
    assert sizes["ui/state.py: State"] > 10


def test_no_class_name_has_two_meanings(nodes):
    names = Counter(node.name for _, node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_each_part_of_the_page_is_written_only_by_itself(nodes):
    """A mode and the gestures may keep small records of their own, and anyone may set a listener."""
    foreign = [
        f"{path}:{node.lineno}"
        for path, node in nodes
        if path.startswith("ui/") and not path.startswith(("ui/modes/", "ui/input/"))
        if is_written(node) and ast.unparse(node.value) != "self" and not node.attr.startswith("on_")
    ]
    assert foreign == []


def test_no_module_is_found_by_building_its_name(nodes):
    """The one exception runs inside the runtime, to see what the standard library imports."""
    finders = {
        path
        for path, node in nodes
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__"))
    }
    assert finders == {"cli/site/compile_inside.py"}


def test_intents_and_effects_of_different_types_differ():
    assert intents.Tap(Spot(0, 0)) != intents.Grab(Spot(0, 0))
    assert effects.Sound(Cue.WIN) != effects.Buzz(Cue.WIN)
