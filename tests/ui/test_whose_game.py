"""Links, replays, imports and the history never take the player's game, streak or medal unasked."""

import pytest

from game.play.counting import Medal
from game.play.links import Opening
from game.play.store.backend import DisconnectedError, MemoryFile
from game.play.tree import Maker
from game.ui.core.intents import Delete, Import, Signal
from tests.games import SHUTTLE
from tests.play.world import exported
from tests.ui.games import DEAL, LINE, POSITIONS, TO_FINISH, shows
from tests.ui.world import ADDRESS, Tab

OTHER = Opening.of_deal("yukon", 99)
LONG_ENOUGH_MS = 300_000


def up_to(count):
    return DEAL._replace(moves=tuple(LINE[:count]))


def streak(tab):
    return tab.statistics()["yukon"].streak


def with_a_streak_and_a_game():
    return Tab(DEAL).play(*TO_FINISH).follow(OTHER).play(OTHER.start.moves()[0])


def in_another_deal():
    return Tab(OTHER).play(OTHER.start.moves()[0])


def shared(tab):
    return tab.open_screen("share").find("share-game").attributes["value"].removeprefix(ADDRESS)


def test_my_own_link_is_my_game_as_i_left_it_through_a_reload():
    tab = Tab(DEAL).play(*LINE[:3])
    link = shared(tab)
    tab = tab.beside(link).play(*LINE[3:6]).reloaded()
    assert shows(tab, POSITIONS[6]) and "goes on" not in tab.status
    assert shows(other := tab.beside(link), POSITIONS[6]) and "where you left it" in other.status
    assert other.figures()["played"] == "1"


def test_a_friends_game_offers_watch_and_costs_nothing_until_i_move_in_it():
    tab = with_a_streak_and_a_game()
    mine, friends = tab.record.id, DEAL._replace(number=None, moves=tuple(LINE[:9]))
    assert shows(tab.follow(friends), POSITIONS[9]) and tab.buttons() == ["Watch", "Back to my game"]
    assert shows(tab.reloaded(), POSITIONS[9])
    assert (tab.beside().record.id, streak(tab)) == (mine, 1)
    assert tab.use("Watch").body("mode") == "replay"
    assert tab.press("leave").use("Back to my game").record.id == mine
    tab.follow(friends).play(LINE[9])
    assert (tab.beside().record.id, streak(tab), tab.buttons()) == (tab.record.id, 0, [])


@pytest.mark.parametrize("actions", [(), ("finish",)])
def test_a_win_is_shared_as_a_replay_after_which_the_friend_can_play_the_deal(actions):
    friend = Tab(shared(Tab(DEAL).play(*TO_FINISH).press(*actions)))
    assert friend.body("mode") == "replay" and shows(friend, POSITIONS[0])
    assert "counts as help" in friend.wait(LONG_ENOUGH_MS).status
    assert friend.use("Play this deal").body("mode") == "game" and shows(friend, POSITIONS[0])
    assert friend.play(*TO_FINISH).record.win.medal is Medal.BRONZE


def test_to_finish_off_a_friends_win_is_no_win():
    tab = Tab(up_to(None)).press("undo", "finish").wait(10_000)
    assert "Somebody won" in tab.panel and tab.figures()["played"] == "0"
    assert shows(tab.use("Play this deal"), POSITIONS[0]) and tab.record.is_from_deal


def test_a_deal_whose_link_i_took_over_says_so_and_offers_the_start():
    tab = Tab(up_to(9)).play(LINE[9]).beside(DEAL)
    assert shows(tab, POSITIONS[10]) and "took over from a link" in tab.status
    assert shows(tab.take_offer(), POSITIONS[0]) and tab.record.is_from_deal


def test_watching_a_friends_win_of_my_deal_is_help_and_says_so_first():
    tab = Tab(DEAL).play(DEAL.start.moves()[-1]).follow(up_to(None).fragment(is_watched=True)).wait(5000)
    assert "counts as help" in tab.status and shows(tab, POSITIONS[0])
    assert (tab.record.used, tab.body("hint")) == ((), None)
    assert tab.use("replay-play").wait(2000).reloaded().record.used == ("replay",)


def past_game(tab, game_id, choice):
    return tab.open_screen("statistics").use(f"more-{game_id}").use(choice)


def test_play_from_here_in_a_replay_of_my_unfinished_game_goes_on_with_it():
    tab = Tab(DEAL).play(*LINE[:6])
    mine = tab.record.id
    tab = past_game(tab.press("new").beside(), mine, "Watch").use("timeline", "4").use("Play from here")
    assert (tab.record.id, tab.can("redo")) == (mine, True) and shows(tab, POSITIONS[4])
    assert tab.play(LINE[4]).figures()["played"] == "1"


def test_the_replay_of_a_game_given_up_shows_every_attempt():
    other = next(move for move in DEAL.start.moves() if move != LINE[0])
    tab = Tab(DEAL).play(*LINE[:3]).press("restart").play(other).press("restart")
    given_up = tab.record.id
    past_game(tab.press("new"), given_up, "Watch")
    assert shows(tab.use("timeline", "3"), POSITIONS[3]) and "another try" in tab.status
    assert shows(tab.use("step-forward"), POSITIONS[0])
    assert shows(tab.use("step-forward"), DEAL.start.play(other)) and "last move" in tab.status


def test_an_imported_game_in_progress_waits_and_the_player_is_told_where():
    tab, there = with_a_streak_and_a_game(), Tab(DEAL, language="ru")
    there.state.session.begin(Opening.of_deal("yukon", 7))
    there.state.session.play(there.state.session.game.position.moves()[0])
    there.profile.choose("language", "ru")
    tab.send(Import(MemoryFile(exported(there.state.session).encode())))
    assert "1 game. To go on, see Statistics" in tab.status and streak(tab) == 1
    assert "In play" in tab.open_screen("statistics").find(f"review-{there.record.id}").text


def test_a_game_deleted_in_another_tab_goes():
    tab = in_another_deal()
    other, game_id = tab.beside(), tab.record.id
    other.send(Delete(game_id))
    assert "deleted in another tab" in tab.hear_other_tabs().status
    assert tab.wait(10_000).record.id != game_id and tab.figures()["played"] == "0"


def test_a_tap_on_an_unfinished_daily_deal_says_what_a_review_costs():
    tab = Tab("#daily=2026-12-25")
    tab.play(tab.position.moves()[0]).open_screen("statistics").use(f"review-{tab.record.id}")
    assert (tab.body("screen"), tab.record.used) == ("statistics", ())
    assert any("would then earn bronze" in each.text for each in tab.elements("dialog"))
    assert tab.use("Review").record.used == ("review",)


def test_a_row_of_the_history_shares_its_game_at_one_tap():
    tab = Tab(DEAL).play(*TO_FINISH)
    won = tab.record.id
    unfinished = tab.follow(OTHER).play(move := OTHER.start.moves()[0]).record.id
    tab.open_screen("statistics")
    assert (
        tab.use(f"share-{unfinished}").effects[-1].text == ADDRESS + OTHER._replace(moves=(move,)).fragment()
    )
    friend = Tab(tab.use(f"share-{won}").effects[-1].text.removeprefix(ADDRESS))
    assert friend.wait(LONG_ENOUGH_MS).position.is_won and friend.body("mode") == "replay"


def test_a_move_that_follows_a_hint_is_marked_as_advised():
    tab = Tab(DEAL).play(LINE[0]).press("hint").settle()
    tab.play(tab.state.advice.advisor.answer.arrows[0].move)
    makers = [node.maker for node in tab.reloaded().state.session.game.tree.nodes.values()]
    assert makers == [Maker.PLAYER, Maker.ADVISED]


def test_at_the_limit_the_player_is_told_what_is_no_longer_kept(monkeypatch):
    for module in ("game.play.store.tree_text", "game.play.game", "game.ui.modes.game"):
        monkeypatch.setattr(f"{module}.MAX_MOVES", 20)
    tab = Tab(Opening(SHUTTLE))
    for _ in range(21):
        tab.play(tab.position.moves()[0])
    assert "up to 20 moves" in tab.status and "earliest 1 attempt" in tab.status


def test_a_lost_connection_offers_the_reload_that_cures_it(monkeypatch):
    def lost(change, progress):
        raise DisconnectedError

    tab = Tab(DEAL).play(LINE[0])
    monkeypatch.setattr(tab.database, "apply", lost)
    tab.play(LINE[1])
    assert "connection to storage is lost" in tab.status and tab.page.offer is Signal.RELOAD
    assert shows(tab.reloaded(), POSITIONS[2])
