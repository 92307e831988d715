"""What a start may load. It is watched in a Python of its own, where nothing has been imported yet."""

import json
import re
import subprocess
import sys

import pytest

from game.cli.site.sources import ROOT

WATCH_A_START = """
import gc, json, random, sys
from unittest.mock import MagicMock

def ours():
    return {name for name in sys.modules if name.startswith("game.")}

sys.modules |= dict.fromkeys(["pyodide", "pyodide.ffi"], MagicMock())
import game.web.main
snapshot = ours()
generators = sum(isinstance(each, random.Random) for each in gc.get_objects())

from tests.ui.world import Storage, Tab
loaded, storage = ours(), Storage()
for _ in range(2):
    Tab(language="ru", storage=storage, has_worker=False)
later = ours() - loaded
print(json.dumps({"snapshot": [*snapshot], "later": [*later], "generators": generators}))
"""
ON_DEMAND = (
    r"game\.(cli|coach\.(?!(sight|stages|wording)$)|worker\.scheduler|puzzles|solver\.(search|walk)"
    r"|play\.(summaries|pasted|link_repair)|ui\.screens\.(?!wanted$)|ui\.modes\.(?!(game|mode|stack)$)"
    r"|ui\.widgets\.(charts|timeline)|web\.files)"
)


@pytest.fixture(scope="module")
def start():
    return json.loads(subprocess.check_output([sys.executable, "-c", WATCH_A_START], cwd=ROOT))


def test_no_screen_mode_or_search_is_loaded(start):
    assert [name for name in start["snapshot"] + start["later"] if re.match(ON_DEMAND, name)] == []


def test_all_but_the_language_comes_with_the_snapshot(start):
    """Any other module would be imported on every visit: import it from game/web/main.py."""
    assert [name for name in start["later"] if not name.startswith("game.text.ru")] == []
    assert "game.text.ru" in start["later"]


def test_the_snapshot_holds_no_generator_but_the_one_that_is_seeded_again(start):
    assert start["generators"] == 1
