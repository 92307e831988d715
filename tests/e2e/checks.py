"""What can be wrong with the page as it stands. Each check gives a list of faults."""

from functools import cache
from pathlib import Path

from game.cli.site.npm import Package, files_of
from tests.e2e.visits import resize

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
THEMES = ("light", "classic", "dark", "contrast")
LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text("utf-8")

RUN_AXE = """async (themes) => {
  const root = document.documentElement, own = root.dataset.theme, found = [];
  async function run(theme, context, options) {
    root.dataset.theme = theme;
    for (const rule of (await axe.run(context, { ...options, resultTypes: ["violations"] })).violations) {
      found.push(`${theme} ${rule.id}: ${rule.nodes.slice(0, 3).map((node) => node.html.slice(0, 120))}`);
    }
  }
  const front = document.querySelector("dialog[open]"); // All else is then inert.
  // A theme changes only colours, and the cards' are the same in every scene.
  const coloured = front ?? { exclude: ["#table"] };
  for (const theme of themes) await run(theme, coloured, { runOnly: ["color-contrast"] });
  const rules = { "target-size": { enabled: true }, "color-contrast": { enabled: false } };
  await run(own, front ?? document, { rules });
  return found;
}"""

PLAIN_PAINT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`#body, #body::before, #body::after, #dialog::before, ::backdrop, .face, .face::after, i {
    background-image: none !important; box-shadow: none !important }`);
  document.adoptedStyleSheets = [sheet];
}"""
"""Pictures move nothing, and painting them anew at every size would be much of a walk's cost."""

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


def layout_faults(player, sizes):
    found = {}
    for size in sizes:
        resize(player, size)
        for fault in player.page.evaluate(LAYOUT_FAULTS):
            found.setdefault(fault, []).append(f"{size[0]}x{size[1]}")
    return [f"{fault} ({' '.join(where)})" for fault, where in found.items()]


@cache
def _axe_source():
    return files_of(AXE)["axe.min.js"].decode()


def axe_faults(player, themes=THEMES):
    if not player.page.evaluate("() => 'axe' in window"):
        player.devtools.send("Runtime.evaluate", {"expression": _axe_source()})
    return player.page.evaluate(RUN_AXE, themes)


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
