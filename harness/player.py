"""A player at a browser: reads the table as it is drawn, and moves with real mouse, touch and key input."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self, TypeAlias

from playwright.sync_api import CDPSession, ConsoleMessage, Locator, Page

from game import Move, Position
from game.rules.cards import card_text, make_card
from game.rules.moves import FOUNDATION

Point: TypeAlias = tuple[float, float]
Piles: TypeAlias = dict[str, list[str | None]]

READ_PILES = """() => {
  const piles = {};
  for (const { dataset } of document.querySelectorAll("[data-pile]")) {
    (piles[dataset.pile] ??= [])[dataset.index] = dataset.card ?? null;
  }
  return Object.fromEntries(Object.keys(piles).sort().map((name) => [name, Array.from(piles[name])]));
}"""

FIND_GRIP = """(card) => {
  const box = card.getBoundingClientRect();
  let best = [];
  for (const share of [0.5, 0.2, 0.85]) {
    const x = box.x + box.width * share, seen = [];
    for (let y = Math.ceil(box.y); y < box.bottom; y++) {
      if (document.elementFromPoint(x, y) === card) seen.push([x, y]);
      else if (seen.length > 3) break;
    }
    if (seen.length > best.length) best = seen;
    if (best.length >= 24) break;
  }
  return best.length ? [...best[best.length >> 1], best.length] : null;
}"""
"""The middle of the tallest part of a card that shows, and that part's height."""

IS_STILL = "() => document.getAnimations().every((animation) => animation.playState !== 'running')"
DOUBLE_CLICK_MS = 500
_FINGER_REST_MS = 60
"""How long a finger stays down in a quick tap."""


def piles_of(position: Position) -> Piles:
    """What the page should show, by the names of its ``data-pile`` attributes."""
    piles: Piles = {
        str(number): [None] * hidden + [card_text(card) for card in column[hidden:]]
        for number, (column, hidden) in enumerate(zip(position.columns, position.hidden, strict=True), 1)
    }
    for index, height in enumerate(position.foundations):
        suit = index // position.variant.decks
        piles[f"F{index + 1}"] = [card_text(make_card(rank, suit)) for rank in range(1, height + 1)]
    return {name: cards for name, cards in sorted(piles.items()) if cards}


def pile_taking(position: Position, move: Move) -> str:
    if move.target != FOUNDATION:
        return str(move.target + 1)
    return f"F{(position.foundation_for(position.base_of(move)) or 0) + 1}"


def path_between(start: Point, end: Point, steps: int) -> Iterator[Point]:
    for step in range(1, steps + 1):
        yield start[0] + (end[0] - start[0]) * step / steps, start[1] + (end[1] - start[1]) * step / steps


class Player:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self._errors: list[str] = []
        self._expected: list[str] = []
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", self._note_console)

    def _note_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self._errors.append(message.text)

    def expect_errors(self, pattern: str) -> None:
        """Console errors that match were provoked on purpose. Any other still fails the test."""
        self._expected.append(pattern)

    @property
    def errors(self) -> list[str]:
        return [text for text in self._errors if not any(re.search(each, text) for each in self._expected)]

    @cached_property
    def devtools(self) -> CDPSession:
        return self.page.context.new_cdp_session(self.page)

    def open(self, fragment: str = "") -> Self:
        self.page.goto(self.url + fragment)
        self.wait_until_playable()
        return self

    def reload(self) -> None:
        self.page.reload()
        self.wait_until_playable()

    # Looking

    def wait_for(self, condition: str, argument: object = None) -> None:
        """``condition`` is a JavaScript function. Playwright's own wait needs the forbidden eval."""
        self.page.evaluate(
            f"""async (argument) => {{
              const holds = {condition};
              for (const deadline = Date.now() + 60000; !(await holds(argument)); ) {{
                if (Date.now() > deadline) throw new Error("never came true: " + holds);
                await new Promise((resolve) => setTimeout(resolve, 5));
              }}
            }}""",
            argument,
        )

    def wait_for_body(self, name: str, value: str | None = None) -> str:
        selector = f"body[data-{name}]" if value is None else f'body[data-{name}="{value}"]'
        self.page.wait_for_selector(selector, state="attached")
        return self.body(name) or ""

    def wait_until_playable(self) -> None:
        self.wait_for("() => document.body.dataset.state !== 'loading'")
        if self.body("state") == "error":
            raise RuntimeError(f"the game did not start: {self.status} {self.errors}")

    def wait_until_still(self) -> None:
        self.wait_for(IS_STILL)

    def body(self, name: str) -> str | None:
        return self.page.get_attribute("body", f"data-{name}")

    @property
    def status(self) -> str:
        return (self.page.text_content("[role=status]") or "").strip()

    def piles(self) -> Piles:
        return dict(self.page.evaluate(READ_PILES))

    def card(self, name: str) -> Locator:
        return self.page.locator(f'[data-card="{name}"]')

    def slot(self, pile: str) -> Locator:
        return self.page.locator(f'[data-slot="{pile}"]')

    def base(self, position: Position, move: Move) -> Locator:
        depth = len(position.columns[move.source]) - move.size
        return self.page.locator(f'[data-pile="{move.source + 1}"][data-index="{depth}"]')

    def grip(self, card: Locator) -> Point:
        self.wait_until_still()
        found = card.evaluate(FIND_GRIP)
        if found is None:
            raise RuntimeError(f"nothing of {card} can be touched")
        return found[0], found[1]

    def strip_heights(self) -> list[int]:
        """How much shows of each face-up card in the columns, or of the fanned ones if any are."""
        self.wait_until_still()
        cards = (
            "[data-card][data-fanned]"
            if self.page.is_visible("#fan")
            else '[data-card]:not([data-pile^="F"])'
        )
        measure = f"(cards) => cards.map((card) => ({FIND_GRIP})(card)?.[2] ?? 0)"
        return list(self.page.locator(cards).evaluate_all(measure))

    def top_of(self, pile: str) -> Point:
        """The middle of the pile's top card, or of its empty place."""
        size = len(self.piles().get(pile, ()))
        top = self.page.locator(f'[data-pile="{pile}"][data-index="{size - 1}"]') if size else self.slot(pile)
        box: Any = top.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["width"] * 0.7

    # Acting

    def press(self, action: str) -> None:
        """A phone keeps some controls on the home screen."""
        if self.page.is_visible(control := f'[data-action="{action}"]'):
            self.page.click(control)
        else:
            self._choose_from_home(f"#home-{action}")

    def hold(self, start: Point, end: Point) -> None:
        """Begin a drag with the mouse."""
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)

    def drag(self, position: Position, move: Move) -> None:
        self.hold(self.grip(self.base(position, move)), self.top_of(pile_taking(position, move)))
        self.page.mouse.up()

    def touch(self, phase: str, *fingers: Point) -> None:
        """``phase`` is Start, Move, End or Cancel."""
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points})

    def swipe(self, start: Point, end: Point) -> None:
        self.touch("Start", start)
        for point in path_between(start, end, 3):
            self.touch("Move", point)
        self.touch("End")

    def tap(self, position: Position, move: Move, by_finger: bool = False) -> None:
        """Click or tap the card, and then the pile if the page asks which."""
        self.tap_at(self.grip(self.base(position, move)), by_finger)
        if self.page.locator("[data-target]").count():
            self.tap_at(self.top_of(pile_taking(position, move)), by_finger)

    def wait_out_repeat(self, point: Point) -> None:
        """A deliberate press on the spot of the last tap comes only after the double-click time."""
        self.wait_for(
            f"""([x, y]) => {{
              const last = window.lastTap;
              const isRepeat = last && Math.hypot(x - last.clientX, y - last.clientY) <= 12;
              if (isRepeat && performance.now() - last.timeStamp <= {DOUBLE_CLICK_MS}) return false;
              addEventListener("pointerup", (event) => (window.lastTap = event), {{ once: true }});
              return true;
            }}""",
            list(point),
        )

    def tap_at(self, point: Point, by_finger: bool = False) -> None:
        self.wait_out_repeat(point)
        if by_finger:
            self.touch("Start", point)
            self.page.wait_for_timeout(_FINGER_REST_MS)
            self.touch("End")
        else:
            self.page.mouse.click(*point)

    def type(self, position: Position, move: Move) -> None:
        """Two digits, with arrows between them if several cards would fit."""
        rivals = [
            each for each in position.moves() if (each.source, each.target) == (move.source, move.target)
        ]
        aim = ["End", *["ArrowUp"] * (move.size - 1)] if len(rivals) > 1 else []
        target = "f" if move.target == FOUNDATION else str((move.target + 1) % 10)
        for key in (str((move.source + 1) % 10), *aim, target):
            self.page.keyboard.press(key)

    def open_screen(self, name: str) -> None:
        self._choose_from_home(f"#open-{name}")

    def _choose_from_home(self, control: str) -> None:
        self.page.click("#menu")
        self.page.wait_for_selector("#screen-home")
        if not self.page.locator(control).count():
            self.page.click("#open-more")
        self.page.click(control)
