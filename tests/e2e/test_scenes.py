"""Every screen and mode is whole at every size, and open to every player. One page walks through them all."""

import pytest

from tests.e2e.checks import (
    PLAIN_PAINT,
    THEMES,
    WATCH_MOTION,
    axe_faults,
    forced_colour_faults,
    keyboard_faults,
    layout_faults,
)
from tests.e2e.scenes import SCENES, VARIATIONS, show
from tests.e2e.visits import DESKTOP, PHONE, SMALL_PHONE
from tests.games import SHUTTLE, TRAP

TIGHT_SIZES = [(320, 568), SMALL_PHONE, (640, 300), (1024, 768)]
ALSO = {name: [(640, 360)] for name in ("tutorial", "stuck", "solution", "double_hint", "rewind")}


def test_russian_which_is_longer_fits_the_tightest_screens(visit):
    sizes, found = list(TIGHT_SIZES), []
    player = visit(size=sizes[0], locale="ru", reduced_motion="reduce")
    player.page.evaluate(PLAIN_PAINT)
    for name in SCENES:
        show(player, name)
        found += [f"{name}: {fault}" for fault in layout_faults(player, ALSO.get(name, []) + sizes)]
        sizes.reverse()  # The next scene starts at the size where this one ended.
    assert not found, "\n".join(found)


def test_english_fits_and_suits_axe_the_keyboard_forced_colours_and_reduced_motion(visit):
    sizes, found = [PHONE, (820, 1180), DESKTOP], []
    player = visit(size=sizes[0], reduced_motion="reduce")
    player.page.evaluate(PLAIN_PAINT)
    player.page.evaluate(WATCH_MOTION)
    for number, name in enumerate(name for name in SCENES if name not in VARIATIONS):
        show(player, name)
        themes = THEMES[0], THEMES[1 + number % 3]  # The three dark ones differ little, and take turns.
        faults = axe_faults(player, themes) + keyboard_faults(player) + forced_colour_faults(player)
        found += [f"{name}: {fault}" for fault in faults + layout_faults(player, sizes)]
        sizes.reverse()
    assert not found, "\n".join(found)

    assert player.page.evaluate("() => [...moved]") == []
    player.page.keyboard.press("Escape")
    player.page.emulate_media(reduced_motion="no-preference")
    player.page.click("#menu")
    player.wait_for("() => moved.has('dialog')")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_so_do_the_rules_and_a_failed_start(visit, host, language):
    player = visit.prepare(size=SMALL_PHONE, locale=language)
    player.page.goto(f"{host.url}rules-{language}.html")
    player.page.evaluate("() => document.querySelectorAll('details').forEach((each) => (each.open = true))")
    assert axe_faults(player, THEMES[:2]) + keyboard_faults(player) + layout_faults(player, TIGHT_SIZES) == []
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(host.url)
    assert axe_faults(player, THEMES[:2]) == []


DAMAGE = [
    ("cut off", "#deal-name", "width: 2em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"),
    ("cut off", "#notice p", "height: 1em; overflow: hidden"),
    ("small text", "#notice p", "font-size: 13px"),
    ("broken word", "#notice p", "width: 2em"),
    ("text on text", "#deal-name", "translate: 0 -1.2em"),
    ("controls overlap", "#hint", "margin-left: -12px"),
    ("too small", "#menu", "min-height: 0; height: 40px"),
    ("covered", "#notice", "translate: 0 60px; z-index: 9"),
    ("alone on a line", "#controls", "display: grid; grid-template-columns: repeat(4, 1fr); flex-wrap: wrap"),
    ("over a card", "#notice", "translate: 0 -300px"),
    ("off the table", '[data-card="8S"]', "top: 100vh"),
]


def test_each_fault_of_layout_is_seen(sit):
    player = sit(SHUTTLE, SMALL_PHONE)
    player.wait_for_body("state", "stuck")
    assert layout_faults(player, [SMALL_PHONE]) == []
    for fault, selector, style in DAMAGE:
        element = player.page.locator(selector).first
        own = element.evaluate("(each, more) => [each.style.cssText, (each.style.cssText += more)][0]", style)
        found = layout_faults(player, [SMALL_PHONE])
        element.evaluate("(each, style) => (each.style.cssText = style)", own)
        assert any(each.startswith(fault) for each in found), (fault, found)


def test_each_fault_of_access_is_seen(sit):
    player = sit(TRAP)
    player.page.evaluate(
        """() => {
          const spoilt = Object.assign(document.createElement("button"), { id: "spoilt" });
          spoilt.style.cssText = "outline: none; border: 0";
          controls.append(spoilt);
        }"""
    )
    faults = axe_faults(player, []) + keyboard_faults(player) + forced_colour_faults(player)
    player.page.evaluate("() => spoilt.remove()")
    assert [fault.split(":")[0] for fault in faults] == ["classic button-name", "no ring", "edge"]
