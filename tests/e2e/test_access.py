"""Keys, screen readers and WCAG."""

import pytest
from playwright.sync_api import expect

from game import Move
from game.cli.site.npm import Package, files_of
from tests.e2e.scenes import SCENES, show
from tests.e2e.visits import DESKTOP, SMALL_PHONE, assert_shows, expect_status, resize
from tests.games import TRAP, table

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
CHOICE = table("<7S> 8S KD 2C", "9H", "9D", "KS")
THEMES = ("light", "dark", "contrast", "classic")

RUN_AXE = """async (themes) => {
  const root = document.documentElement, own = root.dataset.theme, found = [];
  async function run(theme, context, options) {
    root.dataset.theme = theme;
    for (const rule of (await axe.run(context, { ...options, resultTypes: ["violations"] })).violations) {
      found.push(`${theme} ${rule.id}: ${rule.nodes.slice(0, 3).map((node) => node.html.slice(0, 120))}`);
    }
  }
  // A theme changes only colours, and the cards' are the same in every scene.
  for (const theme of themes) await run(theme, { exclude: ["#table"] }, { runOnly: ["color-contrast"] });
  const rules = { "target-size": { enabled: true }, "color-contrast": { enabled: false } };
  await run(own, document, { rules });
  return found;
}"""

WATCH_MOTION = """() => {
  window.moved = new Set();
  const note = ({ target }) => {
    for (const { effect } of target.getAnimations({ subtree: true })) {
      if (effect.getTiming().duration > 0) moved.add(target.id || target.className);
    }
  };
  for (const start of ["animationstart", "transitionrun"]) addEventListener(start, note, true);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...parts) {
    const animation = animate.apply(this, parts);
    note({ target: this });
    return animation;
  };
}"""

WATCH_FOCUS = """() => {
  const front = document.querySelector("dialog[open]") ?? document.body;
  const controls = ":is(button, textarea, input:not([type=radio]), :checked):enabled, a, summary";
  const name = (control) => control.id || control.ariaLabel || control.textContent;
  const isShown = (control) => control.checkVisibility({ visibilityProperty: true }) && control.tabIndex >= 0;
  const unreached = new Set([...front.querySelectorAll(controls)].filter(isShown)), faults = [];
  window.onkeyup = () => {
    const control = document.activeElement;
    if (!unreached.delete(control)) return;
    const { x, y, width, height } = control.getBoundingClientRect();
    const ringed = control.closest(".file") ?? control;
    if (getComputedStyle(ringed).outlineStyle === "none") faults.push(`no ring: ${name(control)}`);
    const isSeen = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isSeen) faults.push(`focus hidden: ${name(control)}`);
  };
  window.focusFaults = () => [...faults, ...[...unreached].map((each) => `not reached: ${name(each)}`)];
  return unreached.size;
}"""

LOST_WITH_COLOURS = """() => {
  const front = document.querySelector("dialog[open]") ?? document.body, lost = [];
  const all = (selector) => [...front.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const paper = getComputedStyle(document.body).backgroundColor;
  for (const each of all("[data-icon]:not(.medal)")) {
    const { content, backgroundColor } = getComputedStyle(each, "::before");
    if (content !== "none" && backgroundColor === paper) lost.push(`icon: ${each.dataset.icon}`);
  }
  const edge = (each) => parseFloat(getComputedStyle(each).borderTopWidth);
  for (const each of all("button, .button")) if (!edge(each)) lost.push(`edge: ${each.textContent}`);
  for (const each of all("label:has([type=radio]:checked)")) {
    const other = each.parentElement.querySelector("label:not(:has(:checked))");
    if (edge(each) <= edge(other)) lost.push(`choice: ${each.textContent}`);
  }
  return lost;
}"""


@pytest.fixture(scope="module")
def axe():
    source = files_of(AXE)["axe.min.js"].decode()

    def findings(player, themes=THEMES):
        if not player.page.evaluate("() => 'axe' in window"):
            player.devtools.send("Runtime.evaluate", {"expression": source})
        return player.page.evaluate(RUN_AXE, themes)

    return findings


def keyboard_faults(player):
    # A round also stops at the table, at parts that scroll, and in the browser's own bar.
    for _ in range(player.page.evaluate(WATCH_FOCUS) + 4):
        player.page.keyboard.press("Tab")
    return player.page.evaluate("() => focusFaults()")


def forced_colour_faults(player):
    player.page.emulate_media(forced_colors="active")
    lost = player.page.evaluate(LOST_WITH_COLOURS)
    player.page.emulate_media(forced_colors="none")
    return lost


def test_every_scene_suits_axe_the_keyboard_forced_colours_and_reduced_motion(visit, axe):
    player, found = visit(size=SMALL_PHONE, reduced_motion="reduce"), []
    player.page.evaluate(WATCH_MOTION)
    for name in SCENES:
        show(player, name)
        faults = axe(player) + keyboard_faults(player) + forced_colour_faults(player)
        found += [f"{name}: {fault}" for fault in faults]
    assert not found, "\n".join(found)

    player.page.keyboard.press("Escape")
    resize(player, DESKTOP)
    assert axe(player) + keyboard_faults(player) == []
    assert player.page.evaluate("() => [...moved]") == []
    player.page.emulate_media(reduced_motion="no-preference")
    player.page.click("#menu")
    player.wait_for("() => moved.has('dialog')")


def test_the_checks_see_what_they_look_for(sit, axe):
    player = sit(TRAP)
    player.page.evaluate(
        """() => {
          const spoilt = Object.assign(document.createElement("button"), { id: "spoilt" });
          spoilt.style.cssText = "outline: none; border: 0";
          controls.append(spoilt);
        }"""
    )
    faults = axe(player, []) + keyboard_faults(player) + forced_colour_faults(player)
    player.page.evaluate("() => spoilt.remove()")
    assert [fault.split(":")[0] for fault in faults] == ["classic button-name", "no ring", "edge"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_axe_finds_nothing_in_the_rules_or_a_failed_start(visit, host, axe, language):
    player = visit.prepare(size=SMALL_PHONE, locale=language)
    player.page.goto(f"{host.url}rules-{language}.html")
    assert axe(player) + keyboard_faults(player) == []
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(host.url)
    assert axe(player) == []


def test_a_screen_reader_finds_each_card_in_its_pile(sit):
    player = sit(CHOICE)
    nodes = {node["nodeId"]: node for node in player.devtools.send("Accessibility.getFullAXTree")["nodes"]}
    named = {node.get("name", {}).get("value"): node for node in nodes.values()}
    pile = nodes[named["8 of spades, column 1, 2 passengers"]["parentId"]]
    assert pile["name"]["value"] == "Column 1: 1 face down, 3 face up"


def test_a_screen_readers_click_moves_a_card(sit):
    player = sit(TRAP)
    player.wait_for_body("offline")  # Which is announced too.
    player.page.get_by_role("button", name="8 of spades").evaluate("(card) => card.click()")
    expect_status(player, "The 8 of spades onto the 9 of hearts in column 1. Turned over the 7 of spades.")


def test_arrows_and_enter_move_with_a_focus_unlike_any_mark(sit):
    player = sit(CHOICE)
    keys, focused = player.page.keyboard, player.page.locator(":focus-visible")
    player.card("2C").focus()
    for key in ("ArrowUp", "ArrowUp"):
        keys.press(key)
    expect(focused).to_have_attribute("data-card", "8S")
    ring = "(card, name) => getComputedStyle(card, '::after')[name]"
    assert focused.evaluate(ring, "borderTop").endswith("solid rgb(0, 0, 0)")
    assert focused.evaluate(ring, "visibility") == "visible"
    for key in ("Enter", "ArrowRight", "Enter"):
        keys.press(key)
    assert_shows(player, CHOICE.play(Move.parse("1.3-3")))
    expect(focused).to_have_attribute("data-card", "9D")


def test_shortcuts_work_on_a_russian_layout(sit):
    player = sit(TRAP)

    def press(key, code, modifiers=0):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        player.devtools.send("Input.dispatchKeyEvent", event)

    control, shift = 2, 8
    player.type(TRAP, Move.parse("2.1-1"))
    press("я", "KeyZ", control)
    assert_shows(player, TRAP)
    press("Я", "KeyZ", control + shift)
    assert_shows(player, TRAP.play(Move.parse("2.1-1")))
    press("р", "KeyH")
    player.wait_for_body("hint")
    press(",", "Slash", shift)
    expect(player.page.get_by_role("dialog", name="Keyboard")).to_contain_text("Where did I lose it?")


def test_a_dialog_gives_the_focus_back(sit):
    player = sit(TRAP)
    player.page.locator("#menu").press("Enter")
    player.page.locator("#open-settings").press("Enter")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#menu")).to_be_focused()


def test_a_calendar_arrow_keeps_the_focus_when_it_turns_itself_off(sit):
    player = sit(TRAP)
    player.open_screen("daily")
    player.page.get_by_role("button", name="Previous month").press("Enter")
    later = player.page.get_by_role("button", name="Next month")
    later.press("Enter")
    expect(later).to_be_disabled()
    expect(later).to_be_focused()


def test_with_forced_colours_the_suits_keep_theirs(sit):
    player = sit(TRAP)
    player.page.emulate_media(forced_colors="active")
    inks = [
        player.card(card).locator("b").evaluate("(b) => getComputedStyle(b).color") for card in ("9H", "8S")
    ]
    player.page.emulate_media(forced_colors="none")
    assert inks == ["rgb(192, 24, 47)", "rgb(27, 28, 34)"]
