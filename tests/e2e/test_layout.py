"""Everything around the table can be read and pressed on every screen."""

import pytest

from tests.e2e.visits import SIDEWAYS, SIZES, resize
from tests.games import NEARLY_WON

POOR_CONTROLS = """(selector) => [...document.querySelectorAll(selector)].filter((control) => {
  if (!control.checkVisibility()) return false;
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
  const parts = [control, ...control.querySelectorAll("span")];
  const isCut = parts.some((part) => part.scrollWidth > part.clientWidth + 1)
    || control.scrollHeight > control.clientHeight + 1;
  const isCovered = !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  const isOutside = x < 0 || y < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
  return Math.min(width, height) < 43.9 || isCut || isCovered || isOutside;
}).map((control) => control.id || control.textContent)"""


@pytest.mark.parametrize("locale", ["en-US", "ru-RU"])
def test_every_control_is_whole_uncovered_and_large_enough(visit, locale):
    player = visit(NEARLY_WON, reduced_motion="reduce", locale=locale)
    player.tap_at(player.grip(player.card("QS")))
    for size in SIZES:
        resize(player, size)
        assert player.page.evaluate(POOR_CONTROLS, "#dock button") == [], size
    for size in (SIZES[0], SIDEWAYS):
        resize(player, size)
        for screen in ("games", "daily", "statistics", "share", "settings", "backup", "moves"):
            player.open_screen(screen)
            controls = "#dialog :is(button, a, .strip label, .switch)"
            assert player.page.evaluate(POOR_CONTROLS, controls) == [], (size, screen)
            player.page.keyboard.press("Escape")


def test_controls_and_cards_keep_clear_of_a_notch(visit):
    player = visit("#variant=double&deal=1", size=SIDEWAYS, reduced_motion="reduce")
    player.devtools.send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47, "bottom": 21}}
    )
    boxes = player.page.locator("[data-pile], #dock button:visible").evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    assert min(box["left"] for box in boxes) >= 47
    assert max(box["right"] for box in boxes) <= SIDEWAYS[0] - 47
    assert max(box["bottom"] for box in boxes) <= SIDEWAYS[1] - 21
