"""The whole table fits every screen, and everything on it can be read and pressed."""

import pytest

from game import deal
from game.rules.variants import VARIANTS
from tests.e2e.visits import SIDEWAYS, SIZES, follow_link, resize
from tests.games import NEARLY_WON, with_long_column

OFF_THE_TABLE = """() => {
  const table = document.getElementById("table").getBoundingClientRect();
  return [...document.querySelectorAll("[data-pile], [data-slot]")].filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < table.left || top < table.top || right > table.right + 1 || bottom > table.bottom + 1;
  }).map((element) => element.id);
}"""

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

SMALLEST_INDEX = """() => Math.min(...[...document.querySelectorAll("[data-card] b:first-child")]
  .map((index) => parseFloat(getComputedStyle(index).fontSize)))"""


@pytest.mark.parametrize("is_left_handed", [False, True], ids=["right-handed", "left-handed"])
def test_every_card_fits_and_can_be_read_and_picked(visit, is_left_handed):
    player = visit(
        reduced_motion="reduce", settings={"left_handed": is_left_handed, "tutorial_offered": True}
    )
    for position in (
        start for variant in VARIANTS for start in (deal(1, variant), with_long_column(variant, 35))
    ):
        follow_link(player, position)
        for size in SIZES:
            resize(player, size)
            where = (position.variant.id, size)
            assert player.page.evaluate(OFF_THE_TABLE) == [], where
            # A 35-card column in 360 px is left to the fan for picking.
            least_index, least_strip = (10, 8) if size[1] == 360 else (11, 10)
            assert player.page.evaluate(SMALLEST_INDEX) >= least_index, where
            if size[0] < 2000:
                assert min(player.strip_heights()) >= least_strip, where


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
