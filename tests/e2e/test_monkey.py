"""Seeded events of every kind, from a real browser. tests/ui/test_monkey.py sends many more without one."""

from random import Random

from game.rules.moves import FOUNDATION
from harness.player import READ_PILES, piles_of
from tests.e2e.checks import PLAIN_PAINT
from tests.e2e.visits import READ_SAVED_GAME, SIZES, assert_shows, game_from, resize, saved_game, set_hidden

EVENTS = 200
KEYS = [*"1234567890fzzyuhcwsarlm?", "Enter", " ", "Tab", "Home", "End", "Control+z", "Control+Shift+z"]
KEYS += ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Escape", "Escape"]


class Monkey:
    def __init__(self, player, seed):
        self.player, self.page, self.random = player, player.page, Random(seed)
        self.fingers = []
        self.position = None

    def point(self, pile=None, depth=None):
        """Mostly on a card, where it is drawn at this instant."""
        cards = self.page.locator(f'[data-pile="{pile + 1}"]' if pile is not None else "[data-card]")
        cards = cards if depth is None else cards.and_(self.page.locator(f'[data-index="{depth}"]'))
        boxes = cards.evaluate_all("(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())")
        size = self.page.viewport_size
        if not boxes or (pile is None and self.random.random() < 0.3):
            return self.random.uniform(0, size["width"]), self.random.uniform(0, size["height"])
        box = self.random.choice(boxes)
        return box["x"] + box["width"] / 2, box["y"] + 5

    def legal_move(self):
        if moves := self.position.moves():
            move = self.random.choice(moves)
            start = self.point(move.source, len(self.position.columns[move.source]) - move.size)
            if move.target == FOUNDATION:
                self.page.mouse.click(*start, button="right")
            else:
                self.player.hold(start, self.point(move.target))
                self.page.mouse.up()

    def finger(self):
        phase = self.random.choice(["Start", "Move", "Move", "End", "Cancel"]) if self.fingers else "Start"
        if phase == "Start":
            self.fingers = [*self.fingers[:1], self.point()]
        else:
            self.fingers = [self.point() for _ in self.fingers] if phase == "Move" else []
        self.player.touch(phase, *self.fingers)

    def reload(self):
        if self.fingers:
            self.fingers = []
            self.player.touch("End")
        self.player.reload()
        self.page.evaluate(PLAIN_PAINT)

    def act(self):
        mouse, random = self.page.mouse, self.random
        weights = {
            self.legal_move: 16,
            self.finger: 16,
            lambda: mouse.move(*self.point()): 10,
            mouse.down: 6,
            mouse.up: 6,
            lambda: mouse.click(*self.point(), click_count=random.randint(1, 3)): 12,
            lambda: mouse.click(*self.point(), button="right"): 3,
            lambda: self.page.keyboard.press(random.choice(KEYS)): 26,
            lambda: self.page.keyboard.press("n"): 0.5,
            lambda: resize(self.player, random.choice(SIZES[:6])): 2,
            lambda: (set_hidden(self.player, True), set_hidden(self.player, False)): 1,
            self.reload: 0.3,
        }
        random.choices(list(weights), list(weights.values()))[0]()
        if self.page.is_visible("#dialog"):
            self.page.keyboard.press("Escape")

    def check(self):
        """In a game, the table is the saved game's. The worker may start a replay at any instant."""
        read = f"async () => [document.body.dataset.mode, ({READ_PILES})(), await ({READ_SAVED_GAME})()]"
        mode, piles, saved = self.page.evaluate(read)
        self.position = game_from(*saved).replayed().frame.position
        assert self.player.errors == []
        if mode == "game":
            assert piles == piles_of(self.position)
        else:
            self.page.evaluate("() => document.querySelector('[data-action=leave]').click()")


def test_the_table_always_shows_the_saved_game(visit):
    player = visit(
        "#variant=double&deal=2", has_touch=True, settings={"auto_up": True, "tutorial_offered": True}
    )
    player.page.evaluate(PLAIN_PAINT)
    monkey, seen = Monkey(player, 2), set()
    monkey.check()
    for _ in range(EVENTS):
        monkey.act()
        monkey.check()
        seen.add(monkey.position)
    player.page.keyboard.press("Escape")
    assert_shows(player, saved_game(player).replayed().frame.position)
    assert len(seen) > 10
