"""Statistics, the daily deal, and links."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from game import deal, solve
from game.cli.site.sources import STATIC
from game.play.links import Opening
from game.rules.finish import finishing_line
from game.rules.position import replay
from tests.e2e.visits import assert_shows, expect_status, figures, follow_link, saved_game, win_nearly_won
from tests.games import NEARLY_WON, WINS

NUMBER, LINE = WINS["yukon"]
POSITIONS = replay(deal(NUMBER), LINE)
DAILY = json.loads((STATIC / "deals" / "daily.json").read_bytes())


def test_a_win_counts_once_whatever_follows(visit):
    player = visit(NEARLY_WON)
    assert figures(player)["played"] == "0"
    win_nearly_won(player)
    first = saved_game(player).win
    for action in ("undo", "redo", "restart"):
        player.press(action)
    win_nearly_won(player)
    player.reload()
    assert saved_game(player).win == first
    assert figures(player).items() >= {"played": "1", "won": "1", "unaided": "0", "streak": "0"}.items()


def test_reaching_auto_finish_counts_as_a_win(visit):
    player = visit(NEARLY_WON)
    player.tap_at(player.grip(player.card("QS")))
    player.press("new")
    assert figures(player).items() >= {"played": "1", "won": "1"}.items()


def test_a_game_from_the_history_replays_and_counts_no_more(visit):
    player = visit(NEARLY_WON)
    win_nearly_won(player)
    player.press("new")
    player.open_screen("statistics")
    expect(player.page.get_by_role("img", name="1 won of 1")).to_be_visible()
    expect(player.page.locator("#dialog")).to_contain_text("Best time of a win")
    player.page.get_by_role("button", name="Watch").click()
    assert player.body("state") == "playing"
    player.wait_for_body("state", "won")
    assert figures(player)["played"] == "1"


@pytest.mark.parametrize(("zone", "day"), [("America/Los_Angeles", 9), ("Asia/Tokyo", 10)])
def test_the_daily_deal_follows_the_local_date_and_marks_the_calendar(visit, zone, day):
    player = visit.prepare(timezone_id=zone, reduced_motion="reduce")
    player.page.clock.set_fixed_time(datetime(2027, 1, 10, 3, tzinfo=UTC))
    player.open().open_screen("daily")
    player.page.click("#play-today")
    position = deal(DAILY["yukon"][31 + day - 1])
    assert_shows(player, position)
    for move in solve(position).line:
        if not finishing_line(position):
            player.type(position, move)
            position = position.play(move)
    player.open_screen("daily")
    expect(player.page.get_by_role("button", name=f"January {day}, 2027, won")).to_be_visible()
    expect(player.page.get_by_role("button", name=f"January {day + 1}, 2027")).to_be_disabled()


def test_shared_links_open_the_deal_the_position_and_the_game(visit, host):
    player = visit(Opening(POSITIONS[0], NUMBER, tuple(LINE[:5])))
    player.open_screen("share")
    links = {name: player.page.input_value(f"#share-{name}") for name in ("deal", "position", "game")}
    for name, shown in [("deal", 0), ("position", 5), ("game", 5)]:
        friend = visit(links[name].removeprefix(host.url))
        assert_shows(friend, POSITIONS[shown])
    for _ in range(5):
        friend.press("undo")
    assert_shows(friend, POSITIONS[0])


def test_a_link_with_moves_can_be_watched_from_the_deal(visit):
    player = visit(Opening(POSITIONS[0], NUMBER, tuple(LINE[:3])))
    player.page.get_by_role("button", name="Watch").click()
    player.wait_for("() => document.getElementById('move-count').textContent === '1 move'")
    expect(player.page.locator("#move-count")).to_have_text("3 moves")
    assert_shows(player, POSITIONS[3])


def test_a_link_resumes_its_game_and_any_other_leaves_a_way_back(visit):
    player = visit(f"#deal={NUMBER}")
    player.drag(POSITIONS[0], LINE[0])
    player.reload()
    assert_shows(player, POSITIONS[1])
    player.page.goto("about:blank")
    player.open("#variant=yukon&deal=77")
    assert_shows(player, deal(77))
    player.page.get_by_role("button", name="Back to my game").click()
    assert_shows(player, POSITIONS[1])


def test_a_bad_link_gives_its_reason_and_a_playable_game(visit):
    player = visit("#variant=spider&deal=1")
    expect_status(player, "unknown variant “spider”")
    position = deal(player.body("deal"))
    for fragment, reason in [
        ("#deal=0", "not a deal number"),
        ("#deal=1&moves=1.1-1", "move 1, 1.1-1, is illegal"),
        ("#position=%3Cb%3Ex%3C/b%3E", "“<b>x</b>”"),
        ("#deal=1&moves=" + "1-F%20" * 40_000, "limit of 200 KB"),
    ]:
        follow_link(player, fragment)
        expect_status(player, reason)
    player.drag(position, position.moves()[0])
    assert_shows(player, position.play(position.moves()[0]))
