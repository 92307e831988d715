"""Every screen and mode, and the way to it. The contact sheet, the layout test and axe all go through these.

A new one is one more function here. Each starts with no screen open, after whichever came before it.
"""

from datetime import date
from urllib.parse import quote

from game import Move, Position
from game.coach.sight import Sight
from game.play.links import Opening
from game.rules.moves import FOUNDATION
from game.rules.position import replay as replayed
from tests.coach.games import OUTS, OUTS_MOVE
from tests.e2e.visits import follow_link, import_file, win_nearly_won
from tests.games import LAST_COLUMN, LOST_TO_THE_CARDS, NEARLY_WON, SHUTTLE, TRAP, WINS, with_long_column
from tests.seasoned import seasoned_export

SCENES = {}
VARIATIONS = set()


def scene(reach):
    SCENES[reach.__name__] = reach
    return reach


def variation(reach):
    """Other words or cards on the panel of another scene, so only its layout is checked."""
    VARIATIONS.add(reach.__name__)
    return scene(reach)


def show(player, name):
    if player.body("screen"):
        player.page.keyboard.press("Escape")
        player.wait_for("() => !document.body.dataset.screen")
    SCENES[name](player)
    player.wait_for("() => !document.querySelector('#dialog[open] [aria-busy]')")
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
    player.open_screen("puzzles")
    player.page.click("#tutorial")


@variation
def daily_deal(player):
    follow_link(player, "#daily=2026-12-25&variant=russian")


@scene
def double_hint(player):
    follow_link(player, game_of("double", 6))
    player.press("undo")
    player.press("hint")
    player.wait_for_body("hint")


@variation
def long_column(player):
    follow_link(player, with_long_column("yukon", 30))


@variation
def refusal(player):
    follow_link(player, "#deal=99999999999999999999")
    player.page.keyboard.press("7")
    player.page.keyboard.press("f")


@variation
def stuck(player):
    follow_link(player, SHUTTLE)
    player.wait_for_body("state", "stuck")


@scene
def replay(player):
    follow_link(player, game_of("yukon").fragment() + "&watch=1")
    player.page.click("#step-forward")


def _review(player, game=LOST_TO_THE_CARDS):
    if player.body("mode") == "review":
        player.press("leave")
    if player.page.evaluate("() => location.hash") != game.fragment():
        follow_link(player, game)
    player.press("review")
    player.page.wait_for_selector("#review-head:not(:has(progress))")


@variation
def review(player):
    _review(player)


@variation
def review_why(player):
    _review(player)
    player.page.click("[data-does=first]")
    player.page.click("[data-does=show_cards]")


@variation
def review_better(player):
    review_why(player)
    player.page.click("[data-does=better]")


@scene
def review_blunder(player):
    _review(player, Opening(LAST_COLUMN, None, (Move.parse("2.1-3"),)))
    player.page.click("[data-does=first]")
    player.page.wait_for_selector("[data-plan]")


@variation
def review_trial(player):
    review_blunder(player)
    player.drag(LAST_COLUMN, Move.parse("2.1-3"))
    player.page.wait_for_selector("#review-head [data-icon=circle-x]")


@variation
def review_outs(player):
    _review(player, Opening(OUTS, None, (OUTS_MOVE,)))
    player.page.click("[data-does=first]")
    player.page.wait_for_selector("[data-plan]")


@variation
def rewind(player):
    follow_link(player, LOST_TO_THE_CARDS._replace(moves=LOST_TO_THE_CARDS.moves[:-1]))
    player.press("rewind")
    player.wait_for_body("hint")


@scene
def puzzle(player):
    follow_link(player, "#puzzle=100")
    player.press("hint")


@scene
def puzzle_line(player):
    follow_link(player, "#puzzle=345")
    for _ in range(3):
        player.press("hint")


@variation
def puzzle_solved(player):
    follow_link(player, "#puzzle=1")
    for _ in range(5):
        player.press("hint")


@scene
def own_puzzle(player):
    follow_link(player, Opening(TRAP, moves=(Move.parse("1-F"),)))
    player.press("review")
    player.page.click("[data-does=first]")
    player.page.locator("[data-does^=ke]").dispatch_event("click")
    follow_link(player, "#screen=puzzles")
    player.page.click("#dialog [id^=own-]")


@scene
def lesson(player):
    follow_link(player, "#puzzle=covering")


@variation
def lesson_mistake(player):
    follow_link(player, "#puzzle=twins")
    player.page.click("#lesson-mistake")


@scene
def won(player):
    follow_link(player, NEARLY_WON)
    win_nearly_won(player)


@variation
def solution(player):
    follow_link(player, game_of("yukon", 14))
    player.press("check")
    player.page.click("#offer")
    player.page.click("#step-forward")


@variation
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
def plan_and_chance(player):
    follow_link(player, game_of("double", 0))
    player.open_screen("settings")
    player.page.check("#setting-chance")
    player.page.keyboard.press("Escape")
    player.press("hint")
    player.wait_for_body("hint")


def _companion(player, *buttons):
    player.open_screen("more")
    player.page.click("#companion")
    player.page.dispatch_event("#restart", "click")  # It is off where there is no table yet.
    for name in ("companion-variant-yukon", *buttons):
        player.page.click(f"#{name}")


_LONG_PLAN = (
    "yukon | 2D AS | 6H 5S 4H 3C 2H | KS | QC JD TC 9H 8C 7H KC QH | 3D 2S 8H 7S 4C 3H QD 9C 8D 7C JC TH TD "
    "9S 5H 4S | <JS> <2C> <AH> 5C 4D 3S | <5D> <AC> <9D> <6D> QS JH 8S 7D 6S | <KD> <KH> <6C> TS"
)


def _companion_at(player, position):
    follow_link(player, f"#position={quote(str(Sight.of(position)))}")
    player.wait_for_body("hint")


@scene
def companion_choice(player):
    _companion(player)


@variation
def companion_deal(player):
    _companion(player, "companion-deal")
    player.page.keyboard.type("7h7sqd2cac9dks5h7")


@scene
def companion_in_progress(player):
    _companion(player, "companion-arrange")
    player.page.keyboard.type("ksqh4c")
    player.page.click("#pile-after")


@scene
def companion_advice(player):
    _companion_at(player, Position.parse(_LONG_PLAN))


@scene
def companion_turn(player):
    _companion_at(player, game_of("yukon").start.play(Move.parse("7-F")))
    player.page.keyboard.type("61")


@scene
def companion_paste(player):
    _companion(player, "companion-paste")


@scene
def verdict(player):
    follow_link(player, game_of("yukon", 12))
    player.press("check")
    player.page.wait_for_selector("#offer")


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
    "more",
):
    _screen(_name)


@scene
def keys(player):
    player.page.keyboard.press("F1")


@scene
def daily_won(player):
    """This and the next ones show a seasoned player."""
    follow_link(player, "#deal=9")
    player.page.keyboard.press("n")  # An import takes the table only from an untouched deal.
    player.open_screen("backup")
    import_file(player, seasoned_export())
    player.wait_for_body("imported")
    follow_link(player, f"#daily={date.today()}")
    player.page.wait_for_selector("#share-result")


@scene
def calendar(player):
    player.open_screen("daily")


@variation
def trends(player):
    player.open_screen("statistics")
    player.page.wait_for_selector("#trend-wins")


@scene
def history(player):
    trends(player)
    player.page.locator(".history [aria-expanded]").nth(1).click()
    player.page.locator(".history h3").evaluate("(title) => title.scrollIntoView()")
