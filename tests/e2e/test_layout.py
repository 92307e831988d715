"""In every scene and at every size, the text is whole, the controls are apart and the cards are clear."""

from pathlib import Path

import pytest

from tests.e2e.scenes import SCENES, show
from tests.e2e.visits import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, resize
from tests.games import NEARLY_WON, SHUTTLE

FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")
SIZES = {
    # Russian is the longer language, so it gets the tightest screens.
    "ru": [(320, 568), SMALL_PHONE, (640, 300), (640, 360), (820, 1180), (1024, 768)],
    "en": [PHONE, SIDEWAYS, DESKTOP],
}


def faults_at(player, sizes):
    found = {}
    for size in sizes:
        resize(player, size)
        for fault in player.page.evaluate(FAULTS):
            found.setdefault(fault, []).append(f"{size[0]}x{size[1]}")
    return [f"{fault} ({' '.join(where)})" for fault, where in found.items()]


@pytest.mark.parametrize("language", SIZES)
def test_no_scene_has_a_fault_of_layout(visit, language):
    sizes, found = list(SIZES[language]), []
    player = visit(size=sizes[0], locale=language, reduced_motion="reduce")
    for name in SCENES:
        show(player, name)
        found += [f"{name}: {fault}" for fault in faults_at(player, sizes)]
        sizes.reverse()  # The next scene starts at the size where this one ended.
    player.page.goto(f"{player.url}rules-{language}.html")
    player.page.evaluate("() => document.querySelectorAll('details').forEach((each) => (each.open = true))")
    found += [f"rules: {fault}" for fault in faults_at(player, sizes)]
    assert not found, "\n".join(found)


DAMAGE = [
    ("cut off", "#deal-name", "width: 2em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"),
    ("cut off", "#notice p", "height: 1em; overflow: hidden"),
    ("broken word", "#notice p", "width: 2em"),
    ("text on text", "#deal-name", "translate: 0 -1.2em"),
    ("controls overlap", "#hint", "margin-left: -12px"),
    ("too small", "#menu", "min-height: 0; height: 40px"),
    ("covered", "#notice", "translate: 0 60px; z-index: 9"),
    ("alone on a line", "#controls", "flex-wrap: wrap; padding-right: 220px"),
    ("over a card", "#notice", "translate: 0 -300px"),
    ("off the table", '[data-card="8S"]', "top: 100vh"),
]


def test_each_kind_of_fault_is_seen(sit):
    player = sit(SHUTTLE, SMALL_PHONE)
    player.wait_for_body("state", "stuck")
    assert player.page.evaluate(FAULTS) == []
    for fault, selector, style in DAMAGE:
        element = player.page.locator(selector).first
        own = element.evaluate("(each, more) => [each.style.cssText, (each.style.cssText += more)][0]", style)
        found = player.page.evaluate(FAULTS)
        element.evaluate("(each, style) => (each.style.cssText = style)", own)
        assert any(each.startswith(fault) for each in found), (fault, found)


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
