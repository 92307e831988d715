"""Nothing lost: reloads, crashes, bad storage, two tabs, export and import."""

import json
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from game import deal
from game.rules.position import replay
from harness.player import piles_of
from tests.e2e.visits import (
    assert_shows,
    expect_status,
    figures,
    follow_link,
    saved_game,
    stored,
    win_nearly_won,
)
from tests.games import NEARLY_WON, WINS

NUMBER, LINE = WINS["yukon"]
POSITIONS = replay(deal(NUMBER), LINE)
SAMPLES = Path(__file__).parents[1] / "play" / "samples"


def play(player, first, last):
    for index in range(first, last):
        player.drag(POSITIONS[index], LINE[index])
    return player


def in_mid_game(visit, **options):
    return play(visit(f"#deal={NUMBER}", reduced_motion="reduce", **options), 0, 3)


def import_file(player, content):
    player.page.set_input_files(
        "#import-file", {"name": "y.json", "mimeType": "text/plain", "buffer": content}
    )


def test_a_reload_and_back_keep_undo_redo_and_the_clock(visit, host):
    player = in_mid_game(visit)
    player.press("undo")
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    player.reload()
    assert player.page.text_content("#clock") != "0:00"
    player.page.goto(host.url + "rules-en.html")
    player.page.go_back()
    player.wait_until_playable()
    player.press("redo")
    assert_shows(player, POSITIONS[3])
    for _ in range(3):
        player.press("undo")
    assert_shows(player, POSITIONS[0])


def test_a_page_killed_in_mid_game_loses_no_move(visit):
    player = in_mid_game(visit)
    with player.page.expect_event("crash"), suppress(Error):
        player.page.goto("chrome://crash")
    player = visit.tab_in(player.page.context).open()
    assert_shows(player, POSITIONS[3])
    player.press("undo")
    assert_shows(player, POSITIONS[2])


def test_each_variant_keeps_its_game(visit):
    player = in_mid_game(visit)
    player.open_screen("games")
    player.page.check("#variant-double")
    player.reload()
    assert player.body("variant") == "double"
    player.open_screen("games")
    player.page.check("#variant-yukon")
    assert_shows(player, POSITIONS[3])


def test_the_frozen_sample_opens(visit):
    player = visit(stored=json.loads((SAMPLES / "storage-1.json").read_text("utf-8")))
    assert_shows(player, saved_game(player).history().frame.position)
    assert saved_game(player).started is not None
    assert not any("damaged" in key for key in stored(player))


def test_damaged_data_is_set_aside_and_the_rest_loads(visit):
    items = stored(in_mid_game(visit))
    items |= {
        "yukon:settings": '{"theme": ',
        "yukon:view": '{"version":1,"scene":{"root":{"lang":"en"},"body":null}}',
    }
    player = visit(stored=items)
    expect_status(player, "damaged and has been set aside")
    assert_shows(player, POSITIONS[3])
    assert '{"theme": ' in [text for key, text in stored(player).items() if key.startswith("yukon:damaged:")]


def test_a_damaged_game_gives_way_to_a_playable_one(visit):
    items = stored(in_mid_game(visit))
    key = next(key for key in items if key.startswith("yukon:game:"))
    items[key] = items[key].replace(str(LINE[1]), "1.9-1")
    player = visit(stored=items)
    expect_status(player, "damaged")
    assert_shows(player, deal(player.body("deal")))
    assert items[key] in stored(player).values()


def test_newer_data_is_left_untouched(visit):
    newer = dict.fromkeys(["yukon:settings", "yukon:tables"], '{"version":2}')
    player = visit(f"#deal={NUMBER}", stored=newer)
    expect_status(player, "newer version")
    play(player, 0, 2).press("new")
    assert stored(player).items() >= newer.items()


def test_with_storage_full_play_goes_on_and_is_saved_once_there_is_room(visit):
    player = in_mid_game(visit)
    player.page.evaluate(
        """() => {
          localStorage.removeItem("yukon:view");
          for (let size = 2 ** 23, key = 0; size >= 1; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
          }
        }"""
    )
    for index in range(3, 9):
        play(player, index, index + 1).page.evaluate("() => new Promise((resolve) => setTimeout(resolve))")
        if "Storage is full" in player.status:
            break
    expect_status(player, "Storage is full")
    play(player, index + 1, 11).wait_for_body("verdict")
    assert "Storage" not in player.status
    player.page.evaluate(
        "() => Object.keys(localStorage).filter(Number).forEach((key) => delete localStorage[key])"
    )
    play(player, 11, 12).reload()
    assert_shows(player, POSITIONS[12])


def test_with_storage_blocked_play_goes_on(visit):
    player = visit.prepare()
    player.page.add_init_script(
        """const denied = { get() { throw new DOMException("denied", "SecurityError"); } };
        Object.defineProperties(window, { localStorage: denied, caches: denied });
        Object.defineProperty(navigator, "serviceWorker", denied);"""
    )
    player.open(f"#deal={NUMBER}")
    expect_status(player, "full or blocked")
    play(player, 0, 2).wait_for_body("verdict", "won")
    assert "Storage" not in player.status
    assert_shows(player, POSITIONS[2])


def test_two_tabs_on_one_game_follow_each_other_and_say_so(visit):
    first = in_mid_game(visit)
    second = play(visit.tab_in(first.page.context).open(), 3, 4)
    expect_status(first, "another tab")
    assert_shows(first, POSITIONS[4])
    play(first, 4, 5)
    expect_status(second, "another tab")
    assert_shows(second, POSITIONS[5])


def test_two_tabs_neither_lose_nor_double_a_result(visit):
    first = in_mid_game(visit)
    second = visit.tab_in(first.page.context).open()
    follow_link(second, NEARLY_WON)
    third = visit.tab_in(first.page.context).open()
    win_nearly_won(second)
    third.wait_for_body("state", "won")
    play(first, 3, 4).reload()
    assert_shows(first, POSITIONS[4])
    for player in (first, second, third):
        assert figures(player).items() >= {"played": "2", "won": "1"}.items()


def test_an_export_moves_everything_and_importing_twice_changes_nothing(visit):
    old = visit(NEARLY_WON, settings={"felt": "wine", "updated": 1})
    win_nearly_won(old)
    follow_link(old, f"#deal={NUMBER}")
    play(old, 0, 2).open_screen("backup")
    with old.page.expect_download() as download:
        old.page.click("#export")
    content = Path(download.value.path()).read_bytes()
    new = visit()
    new.open_screen("backup")
    import_file(new, content)
    expect(new.page.locator("#import-report")).to_contain_text("2 games")
    assert new.piles() == piles_of(POSITIONS[2])
    assert new.page.get_attribute("html", "data-felt") == "wine"
    import_file(new, b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"))
    expect(new.page.locator("#import-report")).to_contain_text("0 games")
    for player in (old, new):
        player.page.keyboard.press("Escape")
    assert figures(new) == figures(old)


def test_a_bad_file_is_refused_with_the_reason(visit):
    player = in_mid_game(visit)
    player.open_screen("backup")
    for content, reason in [
        (b" " * (20 * 2**20 + 1), "limit of 20 MB"),
        (b"\x89PNG", "not a file that Yukon"),
    ]:
        import_file(player, content)
        expect(player.page.get_by_role("alert")).to_contain_text(reason)
    assert_shows(player, POSITIONS[3])
