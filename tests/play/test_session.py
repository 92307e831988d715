from datetime import date
from random import Random

import pytest
from hypothesis import given

from game import Move
from game.play.links import Opening
from game.rules.errors import InputError
from game.rules.position import replay
from tests.games import NEARLY_WON, SHUTTLE, WINS, walks
from tests.play.world import World, play, shuttle, stray

NUMBER, LINE = WINS["yukon"]
DEAL = Opening.of_deal("yukon", NUMBER)
OTHER = Opening.of_deal("yukon", 99)


@given(walks)
def test_undo_and_redo_are_exact_across_a_reload(walk):
    start, moves = walk
    world, positions = World(Random(1)), replay(start, moves)
    session = play(world.tab(Opening(start)), moves)
    for expected in reversed(positions[:-1]):
        session.undo()
        assert session.game.position == expected
    assert not session.can_undo
    session = world.tab()
    for expected in positions[1:]:
        session.redo()
        assert session.game.position == expected
    assert not session.can_redo


@given(walks)
def test_each_piece_keeps_its_card(walk):
    start, moves = walk
    frame = play(World(Random(1)).tab(Opening(start)), moves).game.tree.frame
    dealt = [card for column in start.columns for card in column]
    columns = frame.pieces[: len(start.columns)]
    assert tuple(tuple(dealt[piece] for piece in pile) for pile in columns) == frame.position.columns
    assert tuple(map(len, frame.pieces[len(columns) :])) == frame.position.foundations


def test_restart_resets_count_and_clock_and_can_be_undone(world):
    session = play(world.tab(DEAL), LINE[:3])
    before = session.game.position
    world.ms += 9000
    session.restart()
    world.ms += 5000
    assert (session.game.position, session.game.tree.frame.move_count) == (DEAL.start, 0)
    assert session.game.elapsed_ms() == 0
    session.undo()
    assert (session.game.position, session.game.elapsed_ms() // 1000) == (before, 9)


def test_a_new_game_can_be_undone_and_redone(world):
    session = play(world.tab(DEAL), LINE[:3])
    before = session.game.position
    session.new_game()
    dealt = session.game.position
    session.undo()
    assert session.game.position == before != dealt
    session.redo()
    assert session.game.position == dealt


def test_deals_passed_over_are_not_hoarded_and_undo_still_finds_the_game(world):
    session = play(world.tab(DEAL), LINE[:1])
    for _ in range(50):
        session.new_game()
    assert len(world.games()) == 3
    session.undo()
    session.undo()
    assert session.game.record.deal == str(NUMBER)


def test_each_variant_keeps_its_own_game(world):
    session = play(world.tab(DEAL), LINE[:2])
    before = session.game.position
    session.switch_variant("russian")
    russian = session.game.position
    session = world.tab()
    assert session.game.position == russian
    session.switch_variant("yukon")
    assert session.game.position == before


def test_no_deal_comes_twice_until_the_level_is_used_up(world):
    numbers = [world.tab().game.record.deal]
    for _ in range(5):
        session = world.tab()
        session.new_game()
        numbers.append(session.game.record.deal)
    assert numbers[0] == "11"
    assert sorted(numbers[:3]) == sorted(numbers[3:]) == ["11", "12", "13"]


def test_the_level_setting_decides_the_deal(world):
    session = world.tab()
    session.profile.choose("level", "hard")
    session.new_game()
    assert (session.game.record.deal, session.game.record.level) == ("31", "hard")
    session.profile.choose("level", "any")
    session.new_game()
    assert session.game.record.level == "any"


def test_the_daily_list_counts_from_its_first_day_and_wraps(world):
    days = [date(2026, 11, 30), date(2026, 12, 1), date(2026, 12, 3), date(2026, 12, 4)]
    assert [world.catalogue.daily("yukon", day) for day in days] == [43, 41, 43, 41]
    assert [world.catalogue.daily_rating("yukon", day) for day in days] == ["hard", "easy", "hard", "easy"]
    assert world.catalogue.daily_rating("yukon", date(2026, 12, 2)) == "luck"
    assert world.catalogue.daily_rating("double", days[0]) is None


def test_the_clock_runs_from_the_first_move_while_attended(world):
    session = world.tab(DEAL)
    world.ms += 60_000
    session.play(LINE[0])
    world.ms += 3000
    session.attend(False)
    world.ms += 60_000
    assert world.tab().game.elapsed_ms() // 1000 == 3


def test_automatic_moves_belong_to_the_move_that_allowed_them(world):
    session = world.tab(Opening(NEARLY_WON))
    session.play(Move.parse("1.1-2"), auto_up=True)
    assert session.game.position.is_won
    session.undo()
    assert session.game.position == NEARLY_WON


def test_the_way_back_leads_to_the_game_that_was_pushed_off_its_table(world):
    russian = Opening.of_deal("russian", 33)
    session = play(world.tab(russian), russian.start.moves()[:1])
    session.open(DEAL)
    play(session, LINE[:1]).open(Opening.of_deal("russian", 35))
    assert session.game_left_behind().deal == "33"


def test_undo_finds_the_way_back_after_a_reload(world):
    session = play(world.tab(DEAL), LINE[:1])
    for _ in range(3):
        session.new_game()
    session = world.tab()
    session.undo()
    session.undo()
    assert session.game.record.deal == str(NUMBER)


def test_a_move_after_an_undo_loses_nothing_across_a_reload(world):
    session = play(world.tab(DEAL), LINE[:5])
    session.undo()
    session.undo()
    stray(session, LINE).restart()
    session = world.tab()
    assert [len(line.moves) for line in session.game.tree.lines()] == [5, 4, 0]
    assert not session.can_redo
    session.undo()
    assert session.game.tree.frame.move_count == 4


def test_a_game_given_up_after_a_restart_still_has_a_line_to_watch(world):
    session = play(world.tab(DEAL), LINE[:5])
    session.restart()
    session.new_game()
    assert session.game_of(session.game.record.previous).whole.moves == tuple(LINE[:5])


def test_a_move_that_was_advised_is_not_the_players_decision(world):
    session = play(world.tab(DEAL), LINE[:1])
    session.game.note_advice(session.game.position, LINE[1:3])
    play(session, LINE[1:4])
    assert [decision.number for decision in world.tab().game.tree.decisions()] == [1, 4]


@pytest.fixture
def small_limit(monkeypatch):
    for module in ("game.play.store.tree_text", "game.play.game"):
        monkeypatch.setattr(f"{module}.MAX_MOVES", 40)


def test_at_the_limit_play_goes_on_and_the_oldest_attempts_go(world, small_limit):
    session, ends = world.tab(DEAL), []
    for move in LINE[:25]:
        ends.append(stray(session, LINE).game.tree.cursor)
        session.undo()
        session.play(move)
    game = world.tab().game
    assert game.tree.line() == LINE[:25] and len(game.tree.nodes) <= 40
    assert [end for end in ends if end in game.tree.nodes] == ends[game.record.dropped :] != ends


def test_a_single_line_at_the_limit_loses_its_loops(world, small_limit):
    session = shuttle(world.tab(Opening(SHUTTLE)), 41)
    game = world.tab().game
    assert game.position == session.game.position != SHUTTLE
    assert (len(game.tree.nodes), game.record.dropped) == (1, 1)


def test_a_line_that_nothing_can_shorten_stops_at_the_limit(world, small_limit):
    session = play(world.tab(DEAL), LINE[:40])
    with pytest.raises(InputError, match="limit of 40 moves"):
        session.play(LINE[40])
    assert world.tab().game.tree.line() == LINE[:40]
