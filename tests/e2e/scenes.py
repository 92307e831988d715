"""Every screen and mode, and the way to it. The contact sheet, the layout test and axe all go through these.

A new one is one more function here. Each starts with no screen open, after whichever came before it.
"""

from game import Move
from game.play.links import Opening
from game.rules.moves import FOUNDATION
from game.rules.position import replay as replayed
from tests.e2e.visits import follow_link, win_nearly_won
from tests.games import LOST_TO_THE_CARDS, NEARLY_WON, SHUTTLE, TRAP, WINS, with_long_column

SCENES = {}


def scene(reach):
    SCENES[reach.__name__] = reach
    return reach


def show(player, name):
    if player.body("screen"):
        player.page.keyboard.press("Escape")
        player.wait_for("() => !document.body.dataset.screen")
    SCENES[name](player)
    player.page.mouse.move(0, 0)
    player.wait_until_still()


def game_of(variant, moves=None):
    """So many moves of a winning line."""
    number, line = WINS[variant]
    return Opening.of_deal(variant, number)._replace(moves=tuple(line[:moves]))


def all_the_way_up(position):
    while ups := [move for move in position.moves() if move.target == FOUNDATION]:
        yield ups[0]
        position = position.play(ups[0])


@scene
def first_visit(player):
    """Only before any other."""


@scene
def tutorial(player):
    player.page.click("#menu")
    player.page.click("#tutorial")


@scene
def daily_deal(player):
    follow_link(player, "#daily=2026-12-25&variant=russian")


@scene
def double_hint(player):
    follow_link(player, game_of("double", 6))
    player.press("undo")
    player.press("hint")
    player.wait_for_body("hint")


@scene
def long_column(player):
    follow_link(player, with_long_column("yukon", 30))


@scene
def refusal(player):
    follow_link(player, "#deal=99999999999999999999")
    player.page.keyboard.press("7")
    player.page.keyboard.press("f")


@scene
def stuck(player):
    follow_link(player, SHUTTLE)
    player.wait_for_body("state", "stuck")


@scene
def replay(player):
    follow_link(player, game_of("yukon").fragment() + "&watch=1")
    player.page.click("#step-forward")


def _review(player):
    if player.body("mode") == "review":
        player.press("leave")
    else:
        follow_link(player, LOST_TO_THE_CARDS)
    player.press("review")
    player.page.wait_for_selector("#review-course:not(:has(progress))")


@scene
def review(player):
    _review(player)


@scene
def review_why(player):
    _review(player)
    player.page.click("[data-does=first]")
    player.page.click("[data-does=show_cards]")


@scene
def review_better(player):
    review_why(player)
    player.page.click("[data-does=better]")


@scene
def puzzle(player):
    follow_link(player, "#puzzle=100")
    player.press("hint")


@scene
def puzzle_line(player):
    follow_link(player, "#puzzle=345")
    for _ in range(3):
        player.press("hint")


@scene
def puzzle_solved(player):
    follow_link(player, "#puzzle=1")
    for _ in range(5):
        player.press("hint")


@scene
def lesson(player):
    follow_link(player, "#puzzle=covering")


@scene
def lesson_mistake(player):
    follow_link(player, "#puzzle=twins")
    player.page.click("#lesson-mistake")


@scene
def won(player):
    follow_link(player, NEARLY_WON)
    win_nearly_won(player)


@scene
def verdict(player):
    follow_link(player, game_of("yukon", 12))
    player.press("check")
    player.page.wait_for_selector("#offer")


@scene
def solution(player):
    follow_link(player, game_of("yukon", 14))
    player.press("check")
    player.page.click("#offer")
    player.page.click("#step-forward")


@scene
def mistake(player):
    follow_link(player, Opening(TRAP, moves=(Move.parse("1-F"),)))
    player.press("rewind")
    player.wait_for_body("hint")


@scene
def dead_end(player):
    *earlier, last = all_the_way_up(TRAP)
    follow_link(player, Opening(TRAP, moves=tuple(earlier)))
    player.type(replayed(TRAP, earlier)[-1], last)
    player.wait_for_body("state", "stuck")


@scene
def home(player):
    player.page.click("#menu")


def _screen(name):
    SCENES[name] = lambda player: player.open_screen(name)


for _name in (
    "games",
    "daily",
    "puzzles",
    "statistics",
    "share",
    "settings",
    "backup",
    "moves",
    "keys",
    "more",
):
    _screen(_name)
