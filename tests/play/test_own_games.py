"""Whose game a link opens, and what looking at it costs."""

from datetime import date

import pytest

from game.play.finding import prepare, prepare_daily
from game.play.links import Opening
from game.rules.position import replay
from tests.games import WINS
from tests.play.frozen import DEAL, LINE
from tests.play.world import done, play, stray

RUSSIAN = Opening.of_deal("russian", WINS["russian"][0])
FRIENDS = Opening.of_deal("yukon", 99)
FRIENDS = FRIENDS._replace(moves=tuple(FRIENDS.start.moves()[:1]))


def up_to(count):
    return DEAL._replace(moves=tuple(LINE[:count]))


@pytest.fixture
def mine(world):
    """A game of five moves on the table, after a win."""
    session = play(world.tab(DEAL), LINE[:1])
    play(session, LINE[1:]).begin(Opening.of_deal("yukon", 7))
    for _ in range(3):
        session.play(session.game.position.moves()[0])
    return session.game


def test_a_link_to_my_game_at_any_of_its_positions_is_that_game_as_i_left_it(world):
    session = play(world.tab(DEAL), LINE[:4])
    abandoned = DEAL._replace(moves=tuple(stray(session, LINE).game.tree.line()))
    session.undo()
    play(session, LINE[4:7])
    for link in (DEAL, up_to(2), up_to(7), abandoned):
        game = world.tab(link).game
        assert (game.record.id, game.tree.line()) == (session.game.record.id, LINE[:7])
    assert world.statistics().played == 1


def test_a_link_to_my_past_win_shows_that_game_and_counts_nothing_again(world):
    session = play(world.tab(DEAL), LINE[:40])
    won = session.game.record.id
    while not session.game.is_decided:
        session.play(LINE[session.game.tree.frame.move_count])
    session.new_game()
    assert world.tab(up_to(None)).game.record.id == won
    session = world.tab(up_to(5))
    assert (session.game.record.id, session.game.tree.line()) == (won, LINE[:5])
    play(session, LINE[5:])
    assert world.statistics()[:2] == (1, 1)
    session.new_game()
    assert world.tab(DEAL).game.record.id != won


@pytest.mark.parametrize("link", [FRIENDS, FRIENDS._replace(moves=()), RUSSIAN, "double"])
def test_looking_at_a_link_costs_nothing_until_i_move_in_it(world, mine, link):
    session = world.tab(link)
    if isinstance(link, Opening):
        assert session.game.position == replay(link.start, link.moves)[-1]
    assert session.game_left_behind().id == mine.record.id
    for act in (session.restart, session.undo, session.undo, session.undo, *[session.redo] * 3):
        act()
        assert world.statistics()[:3] == (2, 1, 1)
        assert link == "double" or world.tab().game.record.id == mine.record.id
    session = world.tab(link)
    session.play(session.game.position.moves()[0])
    assert world.tab().game.record.id == session.game.record.id
    assert world.statistics().streak == (session.game.record.variant != "yukon")
    assert session.game_left_behind().id == mine.record.id


def test_a_link_to_a_variant_leaves_the_next_visit_to_my_game(world, mine):
    assert world.tab("double").game.record.variant == "double"
    assert world.tab().game.record.id == mine.record.id


def test_a_link_that_i_only_looked_at_is_not_mine_and_is_not_hoarded(world, mine):
    session, stored = world.tab(), len(world.games())
    for count in (9, 3, 6, 3):
        session.open(link := FRIENDS._replace(start=DEAL.start, number=None, moves=tuple(LINE[:count])))
        assert session.game.tree.line() == list(link.moves)
    session.resume(mine.record.id)
    assert len(world.games()) == stored


def test_a_deal_by_its_number_prefers_my_game_from_the_deal_to_a_friends(world):
    session = stray(world.tab(DEAL), LINE)
    own = session.game.record.id
    session.open(up_to(9))
    friends = play(session, LINE[9:10]).game.record.id
    done(prepare(session.profile, DEAL))
    assert world.tab(DEAL).game.record.id == own
    done(session.profile.store.delete_game(own))
    assert world.tab(DEAL).game.record.id == friends


def test_to_play_on_from_a_replay_of_my_game_goes_on_with_it_and_keeps_redo(world):
    session = play(world.tab(DEAL), LINE[:9])
    own = session.game.record.id
    session.new_game()
    session.play_from(up_to(4))
    assert (session.game.record.id, session.game.tree.line()) == (own, LINE[:4])
    assert session.can_redo and session.game.record.used == ("undo",)
    stray(session, LINE)
    assert [len(line.moves) for line in world.tab().game.tree.lines()] == [9, 5]
    assert world.statistics().played == 1


def test_a_day_that_i_have_begun_keeps_its_deal_when_the_list_changes(world, monkeypatch):
    begun, other = date(2026, 12, 1), date(2026, 12, 2)
    session = world.tab()
    session.open_daily("yukon", begun)
    session.play(session.game.position.moves()[0])
    session.new_game()
    monkeypatch.setattr(world.catalogue, "daily", lambda variant, day: 77)
    for day, deal in ((begun, "41"), (other, "77")):
        done(prepare_daily((session := world.tab()).profile, world.catalogue, "yukon", day))
        session.open_daily("yukon", day)
        assert (session.game.record.deal, session.game.record.day) == (deal, str(day))
