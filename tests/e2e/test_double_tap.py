"""The second half of a double click or tap never acts on what the first made appear."""

import pytest

from tests.e2e.visits import DESKTOP, PHONE, assert_shows
from tests.ui.games import DEAL, LINE, POSITIONS


def twice(player, selector, by_finger):
    """A finger's taps carry their own times, so that a slow machine cannot part them."""
    box = player.page.locator(selector).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if not by_finger:
        return player.page.mouse.dblclick(x, y)
    start = player.page.evaluate("() => Date.now() / 1000")
    for moment, phase in enumerate(("Start", "End", "Start", "End")):
        points = [{"x": x, "y": y}] if phase == "Start" else []
        event = {"type": f"touch{phase}", "touchPoints": points, "timestamp": start + moment * 0.05}
        player.devtools.send("Input.dispatchTouchEvent", event)
    return player.page.evaluate("() => new Promise(requestAnimationFrame)")


@pytest.mark.parametrize(("size", "by_finger"), [(DESKTOP, False), (PHONE, True)])
def test_a_double_press_is_one_action_but_undo_repeats(sit, size, by_finger):
    player = sit(DEAL, size)
    for position, move in zip(POSITIONS, LINE[:3], strict=False):
        player.type(position, move)
    twice(player, "#undo", by_finger)
    player.wait_for("() => document.getElementById('move-count').textContent === '1 move'")

    twice(player, "#menu", by_finger)
    assert player.wait_for_body("screen") == "home"
    player.page.evaluate("() => (window.clicks = 0, addEventListener('click', () => clicks++))")
    player.wait_until_still()
    twice(player, "#go-on", by_finger)
    player.wait_for("() => !document.body.dataset.screen")
    assert_shows(player, POSITIONS[1])
    assert player.page.locator("[data-chosen]").count() == 0
    assert player.page.evaluate("() => clicks") == 1


def test_a_double_click_on_new_deals_once_and_a_programs_clicks_all_count(sit):
    player = sit(DEAL)
    player.type(POSITIONS[0], LINE[0])
    twice(player, "#new", by_finger=False)
    player.page.keyboard.press("z")
    assert_shows(player, POSITIONS[1])
    deals = player.page.evaluate(
        "() => [0, 1].map(() => (document.getElementById('new').click(), document.body.dataset.deal))"
    )
    assert len({*deals, str(DEAL.number)}) == 3
