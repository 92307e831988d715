"""The controls keep their places, and keep clear of the device's own."""

import pytest

from tests.e2e.visits import SIDEWAYS, SMALL_PHONE
from tests.games import NEARLY_WON


@pytest.mark.parametrize("size", [SMALL_PHONE, SIDEWAYS])
def test_the_last_step_of_a_solution_puts_nothing_new_under_the_finger(sit, size):
    player = sit(NEARLY_WON, size)
    player.press("check")
    player.page.click("#offer")
    player.page.locator("#timeline").press("Home")
    box = player.page.locator("#step-forward").bounding_box()
    finger = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    for _ in range(int(player.page.get_attribute("#timeline", "max")) + 1):
        player.page.touchscreen.tap(*finger)
    player.wait_for_body("state", "won")
    player.wait_until_still()
    assert player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", finger) == "step-forward"


def test_controls_and_cards_keep_clear_of_a_notch(sit):
    player = sit("#variant=double&deal=1", SIDEWAYS)
    notch = "Emulation.setSafeAreaInsetsOverride"
    player.devtools.send(notch, {"insets": {"left": 47, "right": 47, "bottom": 21}})
    player.wait_until_still()
    boxes = player.page.locator("[data-pile], button:visible").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    player.devtools.send(notch, {"insets": {}})
    assert min(box["left"] for box in boxes) >= 47
    assert max(box["right"] for box in boxes) <= SIDEWAYS[0] - 47
    assert max(box["bottom"] for box in boxes) <= SIDEWAYS[1] - 21
