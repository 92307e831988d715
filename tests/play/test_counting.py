"""What counts, case by case."""

from typing import NamedTuple

import pytest

from game import Move
from game.play.counting import Medal, Win
from game.play.links import Opening
from game.play.store.record import GameRecord
from game.rules.finish import finishing_line
from game.rules.position import replay
from tests.games import NEARLY_WON
from tests.play.frozen import DEAL, LINE
from tests.play.world import play, stray

POSITIONS = replay(DEAL.start, LINE)
DECIDED = next(count for count, position in enumerate(POSITIONS) if finishing_line(position))
LAST_TURN = next(count for count, position in enumerate(POSITIONS) if not any(position.hidden))


def up_to(count):
    return DEAL._replace(moves=tuple(LINE[:count]))


def play_to(count):
    return lambda session: play(session, LINE[session.game.tree.frame.move_count : count])


def undo_to(count):
    def undo(session):
        while session.game.tree.frame.move_count > count:
            session.undo()

    return undo


def watch_solution(session):
    session.use_help("show")
    session.play_from(up_to(DECIDED), session.game.record.id)


ACTS = {
    "move": play_to(1),
    "stray": lambda session: stray(session, LINE),
    "decide": play_to(DECIDED),
    "win": play_to(None),
    "finish": lambda session: session.finish(),
    "undo": lambda session: session.undo(),
    "redo": lambda session: session.redo(),
    "restart": lambda session: session.restart(),
    "hint": lambda session: session.use_help("hint"),
    "leave": lambda session: session.new_game(),
    "undo-to-last-turn": undo_to(LAST_TURN),
    "undo-last-turn": undo_to(LAST_TURN - 1),
    "take-over-solution": watch_solution,
    "take-over-own": lambda session: session.play_from(up_to(1)),
    "take-over-friends": lambda session: session.play_from(up_to(DECIDED)),
    "turn-last-card": lambda session: session.play(Move.parse("1.1-2")),
}


class Counts(NamedTuple):
    """After one earlier win, which set the streak to 1 and is not counted here."""

    played: int = 1
    won: int = 0
    streak: int = 1
    medal: Medal | None = None
    """Where the game has one."""
    is_record: bool = False


NOTHING = Counts(played=0)
GOLD, SILVER = (Counts(1, 1, 2, medal, is_record=True) for medal in (Medal.GOLD, Medal.SILVER))
BRONZE = Counts(1, 1, 2, Medal.BRONZE)
WON_APART = Counts(won=1)
"""Not from the deal: no medal, no record, and no part in the streak."""

CASES = [
    (DEAL, "", NOTHING),
    (DEAL, "hint leave", NOTHING),
    (DEAL, "move", Counts()),
    (DEAL, "move undo", Counts()),
    (DEAL, "move leave", Counts(streak=0)),
    (DEAL, "move leave undo", Counts()),
    (DEAL, "win", GOLD),
    (DEAL, "decide leave", GOLD),
    (DEAL, "decide hint finish", GOLD),
    (DEAL, "win undo restart hint win", GOLD),
    (DEAL, "move undo redo win", SILVER),
    (DEAL, "stray undo win", SILVER),
    (DEAL, "move restart win", SILVER),
    (DEAL, "hint win", BRONZE),
    (DEAL, "move hint undo restart win", BRONZE),
    (DEAL, "take-over-solution", NOTHING),
    (DEAL, "take-over-solution finish", BRONZE),
    (DEAL, "move take-over-own win", GOLD),
    (DEAL, "take-over-friends finish", NOTHING),
    (Opening(NEARLY_WON), "turn-last-card", WON_APART),
    (up_to(5), "", NOTHING),
    (up_to(5), "undo restart", NOTHING),
    (up_to(5), "stray leave", Counts()),
    (up_to(5), "win", WON_APART),
    (up_to(5), "restart win", WON_APART),
    (up_to(None), "", NOTHING),
    (up_to(None), "undo finish", NOTHING),
    (up_to(None), "undo win", NOTHING),
    (up_to(None), "undo-to-last-turn win", Counts(played=int(LAST_TURN < DECIDED))),
    (up_to(None), "undo-last-turn win", WON_APART),
]


@pytest.mark.parametrize(("opening", "acts", "expected"), CASES, ids=lambda value: str(value)[:40])
def test_what_counts(world, opening, acts, expected):
    earlier = Win(1, 1, "", ("hint",))
    world.profile().save(GameRecord("yukon-9-a", "yukon", "9", win=earlier, started=1))
    session = world.tab()
    session.begin(opening)
    game_id = session.game.record.id
    for act in acts.split():
        ACTS[act](session)
    totals = world.statistics()
    medals = [game.medal for game in totals.recent if game.game_id == game_id and game.is_from_deal]
    medal, is_record = medals[0] if medals else None, totals.unaided.wins > 0
    assert Counts(totals.played - 1, totals.won - 1, totals.streak, medal, is_record) == expected
    assert totals.gold.wins == (medal is Medal.GOLD)
