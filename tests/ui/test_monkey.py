"""Thousands of seeded presses, drags and keys. After each, the table shows the game and strands no card."""

from random import Random

import pytest

from game.ui.core.intents import Signal, VisibilityChanged
from game.ui.core.spots import Spot, pile_count, pile_taking, top_of
from game.ui.input.gestures import Touch
from tests.ui.games import shows
from tests.ui.world import Tab

KEYS = [*"1234567890fzzyuarlm?", "Enter", " ", "Home", "End", "Escape", "Escape"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]


def act(tab, random):
    position, is_mouse = tab.position, random.random() < 0.5
    top = top_of(position, random.randrange(pile_count(position)))
    point = tab.point_at(Spot(top.pile, random.randint(-1, top.depth)))

    def legal_move():
        for move in random.sample(position.moves(), bool(position.moves())):
            end = tab.point_at(Spot(pile_taking(position, move), -1))
            tab.down(tab.point_at(Spot.base_of(position, move))).drag_to(end).up(end)

    weights = {
        legal_move: 16,
        lambda: tab.down(point, is_mouse=is_mouse): 12,
        lambda: tab.drag_to(point, is_mouse=is_mouse, buttons=random.choice([1, 1, 1, 0, 3])): 14,
        lambda: tab.up(point, is_mouse=is_mouse): 10,
        tab.hold: 3,
        lambda: [tab.click_at(point) for _ in range(random.randint(1, 3))]: 12,
        lambda: tab.click_at(point, button=2): 3,
        lambda: tab.send(*tab.gestures.down(Touch(2, point, 0, is_primary=False), None)): 2,
        lambda: tab.keys(random.choice(KEYS)): 26,
        lambda: tab.keys("n"): 0.5,
        lambda: tab.send(Signal.RESIZED): 2,
        lambda: tab.send(VisibilityChanged(False), VisibilityChanged(True)): 1,
    }
    random.choices(list(weights), list(weights.values()))[0]()
    tab.ruler.step = random.choice([10, 30])
    if tab.body("screen"):
        tab.keys("Escape")


@pytest.mark.parametrize(("seed", "variant"), [(1, "yukon"), (2, "double")])
def test_the_table_always_shows_the_game(seed, variant):
    tab = Tab(f"#variant={variant}&deal={seed}", settings={"auto_up": seed == 2, "tutorial_offered": True})
    random, seen = Random(seed), set()
    for _ in range(1500):
        act(tab, random)
        tab.device.ms += random.choice([20, 300, 3000])
        if random.random() < 0.004:
            tab = tab.reloaded()
        position = tab.record.replayed().frame.position
        seen.add(position)
        assert shows(tab, position)
        assert bool(tab.marked("data-held")) == (tab.gestures.shift is not None)
    assert len(seen) > 50
