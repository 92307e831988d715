from datetime import date
from random import Random

import pytest
from hypothesis import given

from game import Move
from game.play.links import Opening
from game.rules.errors import InputError
from game.rules.position import replay
from tests.games import NEARLY_WON, WINS, walks
from tests.play.world import World, play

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
    frame = play(World(Random(1)).tab(Opening(start)), moves).game.history.frame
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
    assert (session.game.position, session.game.history.frame.move_count) == (DEAL.start, 0)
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


def test_a_link_to_the_game_in_progress_resumes_it(world):
    link = DEAL._replace(moves=tuple(LINE[:2]))
    session = play(world.tab(link), LINE[2:5])
    for same in (link, DEAL, DEAL._replace(moves=tuple(LINE[:5]))):
        assert world.tab(same).game.record.id == session.game.record.id


def test_any_other_link_leaves_a_way_back(world):
    mine = play(world.tab(DEAL), LINE[:5]).game.record.id
    for link in (OTHER, DEAL._replace(moves=tuple(LINE[:2])), Opening.of_deal("double", 1)):
        session = world.tab(link)
        assert session.game.position == replay(link.start, link.moves)[-1]
        assert session.game_left_behind().id == mine
        session.resume(mine)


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


def test_a_game_takes_no_more_moves_than_an_import_would(world, monkeypatch):
    monkeypatch.setattr("game.play.game.MAX_MOVES", 108)
    session = play(world.tab(DEAL), LINE[:5])
    with pytest.raises(InputError, match="limit of 108 moves"):
        session.play(LINE[5])
    assert world.tab().game.history.cursor == 5
