"""The cards fit and use every screen, and each shows what it should and no more."""

import re
from base64 import b64encode

import pytest

from game import Move, Position, deal
from game.play.links import Opening
from game.rules.position import replay
from game.ui.table.geometry import Rect
from tests.e2e.checks import PLAIN_PAINT
from tests.e2e.visits import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, assert_shows, follow_link, resize
from tests.games import WINS, with_long_column

FAULTS = """(leastIndex) => {
  const faults = [], box = (element) => element.getBoundingClientRect();
  const table = box(document.getElementById("table"));
  const all = [...document.querySelectorAll("[data-pile], [data-slot]")];
  const homes = all.filter((each) => each.dataset.slot?.startsWith("F")).map(box);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  for (const element of all) {
    const { pile, index, card, slot } = element.dataset, own = box(element);
    const check = (fault, isSo) => isSo && faults.push(`${fault}: ${card ?? element.id}`);
    check("off the table", own.left < table.left || own.top < table.top
      || own.right > table.right + 1 || own.bottom > table.bottom + 1);
    if (slot && !slot.startsWith("F")) {
      const number = getComputedStyle(element, "::after"), top = own.top - parseFloat(number.height);
      check("small number", parseFloat(number.fontSize) < 14);
      const whole = { left: own.left, right: own.right, top, bottom: own.bottom };
      check("number hidden", !(top >= table.top - 1) || homes.some((home) => meet(home, whole)));
    }
    if (!card || pile.startsWith("F")) continue;
    const next = document.querySelector(`[data-pile="${pile}"][data-index="${+index + 1}"]`);
    const isPictured = element.querySelector("i").checkVisibility({ visibilityProperty: true });
    check(next ? "picture in a strip" : "no picture", isPictured === Boolean(next));
    const row = element.querySelector("b"), size = parseFloat(getComputedStyle(row).fontSize);
    const range = document.createRange();
    range.selectNodeContents(row);
    // The rank's capitals, and the suit at the row's other end.
    const { top, right } = box(row), rank = box(range);
    const ink = { left: rank.left + 1, right: right - 1, top: top + size * 0.2, bottom: top + size * 0.8 };
    check("small index", size < leastIndex);
    check("rank over suit", rank.right > right - size * 0.7);
    check("index covered", next && meet(ink, box(next)));
  }
  return faults;
}"""

DEPTH = """() => {
  const { top, height } = document.getElementById("table").getBoundingClientRect();
  const cards = [...document.querySelectorAll("[data-pile]")];
  return (Math.max(...cards.map((card) => card.getBoundingClientRect().bottom)) - top) / height;
}"""
"""The share of the table's height that the cards use."""
SET = "([name, isOn]) => document.documentElement.toggleAttribute(name, isOn)"
LEAST_WIDTHS = {SMALL_PHONE: 47, PHONE: 51, SIDEWAYS: 61, (820, 1180): 100, DESKTOP: 118, (1920, 1080): 135}
TIGHT_SCREENS = [SMALL_PHONE, SIDEWAYS, (640, 360), (1024, 768)]


def test_every_card_fits_and_can_be_read_and_picked(visit):
    player = visit(reduced_motion="reduce", settings={"tutorial_offered": True}, locale="ru-RU")
    page = player.page
    page.evaluate(PLAIN_PAINT)
    for variant in ("yukon", "double"):
        for position, is_long in ((deal(1, variant), False), (with_long_column(variant, 35), True)):
            follow_link(player, position)
            for size in TIGHT_SCREENS if is_long else [*LEAST_WIDTHS, (640, 360)]:
                resize(player, size)
                # A 35-card column in 360 px is left to the fan for picking.
                least_index, least_strip = (10, 8) if size[1] == 360 else (11, 10)
                for is_on in (True, False):
                    for setting in ("data-left-handed", "data-large-index"):
                        page.evaluate(SET, [setting, is_on])
                    assert page.evaluate(FAULTS, least_index) == [], (variant, is_long, size, is_on)
                if is_long and min(size) < 400:
                    assert min(player.strip_heights()) >= least_strip, (variant, size)
                if variant == "yukon" and not is_long:
                    home, column = (player.slot(pile).bounding_box() for pile in ("F1", "1"))
                    assert column["width"] >= LEAST_WIDTHS.get(size, 0), size
                    assert home["y"] < column["y"] or size[0] > size[1], size
                if size in (SMALL_PHONE, PHONE) and not is_long:
                    assert page.evaluate(DEPTH) > 0.75, (variant, size)


NEWER_CSS = rb'\b(round|mod)(?=\()|(?<=@)property|(?<![-\w])(mask|overlay)(?=:)|allow-discrete|/(?= ""[;)])'
"""What Firefox 115 or Chromium 111 lacks."""
DRAWN = """() => [...document.querySelectorAll("[data-pile], [data-slot], [data-card] b")].flatMap((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [x, y, width, height];
})"""
SIGNS = """() => [["#slot0", "::after", "content"], ["#slot0", "::before", "content"],
  ["[data-slot=F1]", "::after", "maskRepeat"],
  [".card:not([data-face]) > .face", "::after", "borderLeftStyle"],
].map(([selector, part, name]) => getComputedStyle(document.querySelector(selector), part)[name])"""


def test_a_browser_without_the_newer_css_has_the_same_table(sit, visit, host, site):
    sheets = {path: re.sub(NEWER_CSS, b"unknown", site[path]) for path in site if path.endswith(".css")}
    host.publish(site | sheets)
    old = visit(size=PHONE, settings={"speed": "fast", "tutorial_offered": True}, service_workers="block")
    old.page.evaluate(PLAIN_PAINT)
    for variant, size in (("double", (640, 360)), ("yukon", SMALL_PHONE)):
        position = with_long_column(variant, 35)
        new = sit(position, PHONE)
        follow_link(old, position)
        for player in (new, old):
            resize(player, size)
            player.wait_until_still()
        # Only the rounding differs, and it adds up along a column.
        assert old.page.evaluate(DRAWN) == pytest.approx(new.page.evaluate(DRAWN), abs=4), (variant, size)
    assert old.page.evaluate(SIGNS) == ['"1"', '"K"', "no-repeat", "solid"]
    assert "calc(" in old.slot("1").evaluate("(slot) => getComputedStyle(slot).getPropertyValue('--x')")

    move = next(move for move in position.moves() if move.source == 3 and move.size > 5)
    old.touch("Start", old.grip(old.base(position, move)))
    old.page.wait_for_selector("#fan[data-fanned]")
    old.touch("End")
    assert min(old.strip_heights()) >= 24
    old.tap(position, move, by_finger=True)
    assert_shows(old, position.play(move))

    number, line = WINS["yukon"]
    follow_link(old, Opening.of_deal("yukon", number))
    old.drag(deal(number), line[0])
    assert_shows(old, position := deal(number).play(line[0]))
    old.press("hint")
    base = old.base(position, Move.parse(old.wait_for_body("hint"))).bounding_box()
    x, y = old.page.locator("#arrows .shaft").last.evaluate(
        """(shaft) => {
          const { x, y } = shaft.getPointAtLength(0).matrixTransform(shaft.getScreenCTM());
          return [x, y];
        }"""
    )
    assert Rect(**base).holds((x, y))


def test_a_translated_page_goes_on_counting_and_leaves_the_cards_alone(visit):
    number, line = WINS["yukon"]
    player = visit(Opening.of_deal("yukon", number))
    translated = player.page.evaluate(
        """() => [...document.querySelectorAll("#counters > span, .card b")].filter((each) => each.translate)
          .map((each) => ((each.innerHTML = `<font><font>${each.textContent}</font></font>`), each.id))"""
    )
    assert "move-count" in translated and "" not in translated
    player.type(deal(number), line[0])
    assert player.page.text_content("#move-count") == "1 move"


def test_pictures_and_backs_show_when_they_should(sit):
    position = Position.parse("yukon | KC KD QH 9S | <JS> QS | KH | TS KS | - | - | - | -")
    player = sit(position)
    assert player.page.evaluate("() => [...document.fonts].some((font) => font.status === 'loaded')")
    picture = player.card("TS").locator("i")
    assert not picture.is_visible()
    player.hold(player.grip(player.card("KS")), player.top_of("5"))
    picture.wait_for(state="visible")
    player.page.mouse.up()

    turning = player.page.locator('[data-pile="1"][data-index="0"]')
    shows_back = "(card) => getComputedStyle(card.firstChild, '::after').visibility === 'visible'"
    assert turning.evaluate(shows_back)
    assert turning.text_content() == ""
    player.hold(player.grip(player.card("QS")), player.top_of("2"))
    player.page.mouse.up()
    player.card("JS").wait_for()
    player.wait_until_still()
    assert not turning.evaluate(shows_back)
    assert turning.text_content() == "J"


INDICES_CHANGED = """async (screenshots) => {
  const [before, after] = await Promise.all(screenshots.map(async (png) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await picture.decode();
    const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
    canvas.drawImage(picture, 0, 0, innerWidth, innerHeight);
    return canvas;
  }));
  return [...document.querySelectorAll("[data-card]")].filter((card) => {
    const { left, right, top, height: em } = card.querySelector("b").getBoundingClientRect();
    return [left + em * 0.1, right - em * 0.65].some((x) => {
      const ink = (canvas) => canvas.getImageData(x, top + em * 0.25, em * 0.55, em * 0.55).data;
      const old = ink(before);
      return ink(after).some((value, at) => Math.abs(value - old[at]) > 24);
    });
  }).map((card) => card.dataset.card);
}"""


def test_an_arrow_through_a_crowded_table_hides_no_index(sit):
    number, line = WINS["double"]
    player = sit(Opening.of_deal("double", number), SMALL_PHONE)
    for position, move in zip(replay(deal(number, "double"), line[:5]), line[:5], strict=False):
        player.type(position, move)
    player.press("hint")
    player.wait_for_body("hint")
    player.wait_until_still()

    def after(change):
        player.page.evaluate(f"() => void ({change})")
        return b64encode(player.page.screenshot()).decode()

    bare = after("arrows.style.opacity = 0")
    drawn = after("arrows.style.opacity = ''")
    unmasked = after("arrows.querySelector('[mask]').removeAttribute('mask')")
    assert drawn != bare
    assert player.page.evaluate(INDICES_CHANGED, [bare, drawn]) == []
    assert player.page.evaluate(INDICES_CHANGED, [bare, unmasked]) != []


def test_a_move_is_in_the_attributes_at_once_and_its_faces_follow_the_first_frame(sit):
    player = sit(Position.parse("yukon | KC KD QH 9S | <JS> QS | KH | TS KS | - | - | - | -"))
    player.page.evaluate(
        """() => {
          const card = document.querySelector('[data-pile="1"][data-index="0"]');
          const look = () => seen.push([card.dataset.card ?? null, card.dataset.face ?? null]);
          window.seen = [];
          addEventListener("pointerup", () => (look(), requestAnimationFrame(look)), { once: true });
        }"""
    )
    player.hold(player.grip(player.card("QS")), player.top_of("2"))
    player.page.mouse.up()
    player.page.wait_for_selector('#table > [data-face="JS"]')
    assert player.page.evaluate("() => seen") == [["JS", None], ["JS", None]]


def test_a_long_stack_takes_off_with_its_old_strips_and_lands_with_its_new_ones(sit):
    run = "QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S"
    crowd = "KS JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS AH QH QD JD TD 9D KH"
    player = sit(Position.parse(f"yukon | KC 8D | {crowd} | KD {run} | - | - | - | - | -"), SMALL_PHONE)
    player.page.evaluate(
        """() => {
          const strip = (name) => getComputedStyle(document.querySelector(`[data-card="${name}"]`))
            .getPropertyValue("--strip");
          window.look = () => [strip("JH"), strip("JS")];
          addEventListener("pointerup", () => (window.atTakeOff = look()[0]), { once: true });
        }"""
    )
    before, _ = player.page.evaluate("() => look()")
    player.hold(player.grip(player.card("QS")), player.top_of("1"))
    player.page.mouse.up()
    player.wait_until_still()
    flown, stayed = player.page.evaluate("() => look()")
    assert player.page.evaluate("() => atTakeOff") == before != flown == stayed


def test_a_small_card_on_the_rules_page_has_one_pip(visit):
    player = visit.prepare(size=PHONE)
    player.page.goto(player.url + "rules-en.html")
    # Off the table, a card's width may be any fraction of a pixel.
    sizes = player.page.locator('[data-face="6S"] i').first.evaluate(
        "(i) => getComputedStyle(i).backgroundSize"
    )
    assert sizes.split(", ")[1:] == ["0px 0px"] * 6
