"""The tutorial, replays and "Show me" stand in front of the game, and leave it as it was."""

import pytest

from game import Move, Position, deal
from game.ui.core.intents import Signal, VisibilityChanged
from game.ui.modes.tutorial import STAGES, START
from tests.games import TRAP
from tests.ui.games import DEAL, LINE, POSITIONS, TO_FINISH, shows
from tests.ui.world import Tab

WHOLE = DEAL._replace(moves=tuple(LINE))
WATCH = WHOLE.fragment() + "&watch=1"
OWN = deal(77).play(deal(77).moves()[0])
LONG_ENOUGH_MS = 200_000


def in_own_game():
    return Tab("#deal=77").play(deal(77).moves()[0])


def won():
    return Tab(DEAL).play(*TO_FINISH).press("finish").keys("Escape")


def in_tutorial(stages=0):
    return go_through(Tab().use("Teach me"), STAGES[:stages])


def go_through(tab, stages):
    for topic, move in stages:
        tab = tab.play(move) if move else tab.press(topic)
    return tab


def moves_made(tab):
    return int(tab.text("move-count").split()[0])


# The tutorial


def test_the_offer_stays_until_it_is_answered():
    tab = Tab().settle().reloaded()
    assert "Teach me" in tab.buttons()
    assert tab.use("Not now").reloaded().buttons() == []
    tab = Tab()
    assert tab.play(tab.position.moves()[0]).press("new").reloaded().buttons() == []


def test_the_tutorial_teaches_its_moves_and_leaves_the_game_alone():
    tab = Tab()
    own = tab.piles()
    assert tab.use("Teach me").body("mode") == "tutorial" and shows(tab, Position.parse(START))
    assert tab.panel.startswith("Like Klondike")
    for number, stage in enumerate(STAGES, 1):
        assert f"{number}/7" in tab.text("notice") and tab.body("hint") == (stage.move and str(stage.move))
        if stage.topic == "patience":
            assert "follow the arrow" in tab.click("9H", button=2).status
        if stage.topic == "undo":
            assert tab.play(tab.position.moves()[0]).status == "Press Undo." and not tab.can("check")
        go_through(tab, [stage])
    assert tab.use("Play").piles() == own
    assert tab.reloaded().buttons() == [] and tab.figures()["played"] == "0"


def test_the_tutorial_goes_on_after_a_reload():
    tab = in_tutorial(2).reloaded()
    assert tab.body("mode") == "tutorial" and "3/7" in tab.text("notice")
    assert "2/7" in tab.press("undo").text("notice")
    for stage in range(len(STAGES)):
        before = in_tutorial(stage)
        assert (before.piles(), before.panel) == (before.reloaded().piles(), before.reloaded().panel)
    assert tab.press("leave").reloaded().body("mode") == "game"
    assert "7/7" in Tab("#tutorial=99999").text("notice") and "1/7" in Tab("#tutorial=x").text("notice")


def test_restart_in_the_tutorial_gives_the_same_stage_again():
    tab = in_tutorial(2).press("restart")
    assert "3/7" in tab.text("notice")
    assert go_through(tab, STAGES[2:]).body("state") == "won"


def test_show_me_in_the_tutorial_has_its_controls_and_returns_to_the_stage():
    tab = in_tutorial(1).keys("s")
    assert tab.body("mode") == "replay" and "Pause" in tab.buttons() and "Play from here" not in tab.buttons()
    assert tab.wait(LONG_ENOUGH_MS).body("state") == "won"
    assert tab.press("leave").body("mode") == "tutorial" and "2/7" in tab.text("notice")


# Replays


def test_a_replay_plays_to_its_end_while_the_game_and_its_clock_wait():
    tab = in_own_game().wait(3000)
    before, stored = tab.statistics(), tab.record.to_json() | {"ms": 3000}
    assert shows(tab.follow(WATCH), POSITIONS[0]) and (tab.body("mode"), tab.body("deal")) == ("replay", "4")
    assert tab.wait(LONG_ENOUGH_MS).body("state") == "won" and "You won" not in tab.status
    assert tab.reloaded().body("mode") == "replay"
    assert shows(tab.press("leave"), OWN) and tab.fragment == ""
    assert (tab.statistics(), tab.record.to_json()) == (before, stored)


@pytest.mark.parametrize("whose", ["own", "a friend's"])
def test_auto_finish_in_a_replay_records_nothing(whose):
    tab = won() if whose == "own" else Tab(WHOLE)
    before = tab.statistics()
    tab.use("Watch").use("timeline", str(len(TO_FINISH)))
    assert tab.press("finish").body("state") == "won"
    assert tab.press("leave").statistics() == before


def test_watching_from_the_history_breaks_no_streak_and_counts_nothing_twice():
    tab = won().follow("#deal=77").play(deal(77).moves()[0])
    before = tab.figures()
    for index in (0, 1):
        rows = [each for each in tab.open_screen("statistics").elements() if each.name.startswith("More: ")]
        assert tab.use(rows[index]).use("Watch").wait(LONG_ENOUGH_MS).body("mode") == "replay"
        assert shows(tab.press("leave"), OWN)
    assert tab.figures() == before and (before["played"], before["streak"]) == ("2", "1")


def test_a_link_to_somebodys_win_opens_as_their_game():
    tab = Tab(WHOLE)
    assert tab.body("state") == "won" and "You won" not in tab.status + tab.panel
    assert tab.buttons()[0] == "Watch" and "primary" in tab.find("Watch").attributes["class"]


def test_a_replay_after_restart_and_undo_ends_at_the_win():
    tab = won().press("restart", "undo").use("Watch").wait(LONG_ENOUGH_MS)
    assert tab.body("state") == "won"


def test_the_timeline_scrubs_steps_and_changes_speed():
    tab = Tab(WATCH).use("timeline", "20")
    assert shows(tab.wait(5000), POSITIONS[20])
    assert shows(tab.use("Step back"), POSITIONS[19])
    assert shows(tab.use("Step forward").keys("y"), POSITIONS[21])
    assert moves_made(tab.press("restart").use("Play").wait(11_000)) == 10
    assert moves_made(tab.use("replay-speed").wait(5500)) == 20


def test_a_replay_takes_no_move_and_says_how_to_make_one():
    tab = Tab(WATCH).play(LINE[0])
    assert shows(tab.wait(5000), POSITIONS[0]) and "Play from here" in tab.status


@pytest.mark.parametrize("moves", [0, 10])
def test_play_from_here_starts_a_helped_game(moves):
    tab = in_own_game().follow(WATCH).use("timeline", str(moves)).use("Play from here")
    assert tab.body("mode") == "game" and shows(tab, POSITIONS[moves])
    assert tab.play(*TO_FINISH[moves:]).figures().items() >= {"won": "1", "unaided": "0"}.items()


def test_a_link_with_moves_can_be_watched_from_the_deal():
    tab = Tab(DEAL._replace(moves=tuple(LINE[:3]))).take_offer()
    assert shows(tab, POSITIONS[0]) and shows(tab.wait(LONG_ENOUGH_MS), POSITIONS[3])


# Show me


def test_show_me_paused_names_the_next_move_with_its_arrow():
    tab = Tab(DEAL).press("check").settle().take_offer().wait(2500).use("Pause")
    move = Move.parse(tab.body("hint"))
    assert moves_made(tab) == 2 and move in tab.position.moves() and tab.status.startswith("Move the ")
    after = tab.position.play(move)
    assert shows(tab.use("Step forward"), after)


@pytest.mark.parametrize("cover", ["a screen", "a hidden tab"])
def test_show_me_waits_while_the_table_cannot_be_seen(cover):
    tab = Tab(DEAL).keys("s")
    tab.open_screen("settings") if cover == "a screen" else tab.send(VisibilityChanged(False))
    assert moves_made(tab.settle().wait(10_000)) == 0 and tab.body("mode") == "replay"
    assert moves_made(tab.send(Signal.CLOSE_SCREEN, VisibilityChanged(True)).wait(1200)) == 1
    assert "Pause" in tab.buttons()


def test_show_me_wins_nothing_and_the_player_can_take_over():
    tab = Tab(TRAP).keys("s").settle().wait(LONG_ENOUGH_MS)
    assert tab.body("state") == "won" and tab.figures()["played"] == "0"
    game_id = tab.record.id
    tab.use("Step back").use("Play from here")
    assert tab.figures()["won"] == "0" and tab.record.id == game_id
    assert tab.press("finish").record.win.used == ("show",)


def test_a_second_win_shows_its_own_figures():
    tab = Tab(DEAL).play(LINE[0]).wait(90_000).play(*TO_FINISH[1:]).press("finish")
    first = tab.statistics()
    assert "in 1:30" in tab.status and "no help" in tab.keys("Escape").panel
    tab.press("restart").keys("s").settle().wait(LONG_ENOUGH_MS).use("Step back").use("Play from here").press(
        "finish"
    )
    assert "You won!" in tab.keys("Escape").panel and "1:30" not in tab.status and "help" not in tab.panel
    assert tab.statistics() == first


def test_a_link_to_a_screen_opens_it_over_the_players_game():
    tab = Tab(DEAL).follow("#puzzle=3").follow("#screen=statistics")
    assert (tab.body("mode"), tab.body("screen")) == ("game", "statistics") and shows(tab, DEAL.start)
