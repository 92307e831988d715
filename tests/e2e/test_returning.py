"""Links, replays and the date, where the browser has a part in them."""

import json
from datetime import UTC, datetime

from playwright.sync_api import expect

from game import deal
from game.cli.site.sources import STATIC
from game.play.links import Opening
from game.rules.position import replay
from tests.e2e.visits import assert_shows, expect_status, follow_link
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
POSITIONS = replay(deal(NUMBER), LINE)
DAILY = json.loads((STATIC / "deals" / "daily.json").read_bytes())


def test_the_daily_deal_follows_the_local_date(visit):
    player = visit.prepare(timezone_id="America/Los_Angeles", reduced_motion="reduce")
    player.page.clock.set_fixed_time(datetime(2027, 1, 10, 3, tzinfo=UTC))
    player.open("#screen=daily")
    assert player.body("screen") == "daily"
    expect(player.page.locator("#day-2027-01-10")).to_be_disabled()
    player.page.click("#play-today")
    player.wait_for_body("deal", str(DAILY["yukon"][31 + 8]))
    assert player.body("screen") is None


def test_a_replay_is_scrubbed_by_pointer_and_keys_and_leaves_the_game_as_it_was(visit):
    player = visit("#deal=77", settings={"speed": "fast"})
    page, own = player.page, deal(77).play(deal(77).moves()[0])
    player.drag(deal(77), deal(77).moves()[0])
    follow_link(player, Opening(POSITIONS[0], NUMBER, tuple(LINE)).fragment() + "&watch=1")
    player.wait_for_body("mode", "replay")
    expect(page.locator("#move-count")).not_to_have_text("0 moves")
    box = page.locator("#timeline").bounding_box()
    middle = box["y"] + box["height"] / 2
    player.hold((box["x"] + 10, middle), (box["x"] + box["width"] / 2, middle))
    page.mouse.up()
    cursor = int(page.input_value("#timeline"))
    assert abs(cursor - len(LINE) / 2) < 3
    page.keyboard.press("ArrowLeft")
    assert_shows(player, POSITIONS[cursor - 1])
    player.press("leave")
    assert_shows(player, own)
    assert page.url == player.url


def test_a_bad_links_text_stays_text(sit):
    player = sit("#deal=1")
    follow_link(player, "#deal=1&variant=a%3Cb%3Ex%3C/b%3Ey")
    expect_status(player, "<b>x</b>")
    assert player.page.locator("[role=status] b").count() == 0


def test_a_link_resumes_its_game_and_any_other_leaves_a_way_back(visit):
    player = visit(f"#deal={NUMBER}", reduced_motion="reduce")
    player.drag(POSITIONS[0], LINE[0])
    player.reload()
    assert_shows(player, POSITIONS[1])
    player.page.goto("about:blank")
    player.open("#variant=yukon&deal=77")
    assert_shows(player, deal(77))
    player.page.get_by_role("button", name="Back to my game").click()
    player.wait_for_body("deal", str(NUMBER))
    assert_shows(player, POSITIONS[1])
