"""Nothing lost, in a real browser: reloads, a kill, bad storage, two tabs, export and import."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from game import deal
from game.rules.moves import line_text
from game.rules.position import replay
from harness.chromium import BRIEF_FLAGS, find
from harness.player import Player, piles_of
from tests.e2e.visits import (
    IPHONE,
    PHONE,
    assert_shows,
    expect_status,
    figures,
    follow_link,
    import_file,
    saved_game,
    stored,
    wait_for_snapshot,
)
from tests.play.frozen import LINE, NUMBER, exported_sample, stored_sample

POSITIONS = replay(deal(NUMBER), LINE)
DEEP = "[" * 10_000 + "]" * 10_000
IS_STORED = "() => Object.keys(localStorage).every((key) => !/^yukon(-spare:|-unsaved:|:game)/.test(key))"
FILL_DATABASE = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (!window.hasRoom) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, values);
  };
}"""
RUSSIAN = "yukon:game:russian-74-d23f128b2f33"


def play(player, first, last):
    for index in range(first, last):
        player.type(POSITIONS[index], LINE[index])
    return player


def in_mid_game(visit, **options):
    return play(visit(f"#deal={NUMBER}", reduced_motion="reduce", **options), 0, 3)


def wait_until_stored(player):
    player.wait_for(IS_STORED)


def test_a_reload_and_a_crash_keep_undo_redo_and_the_clock(visit):
    player = in_mid_game(visit)
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    player.press("undo")
    with player.page.expect_event("crash"), suppress(Error):
        player.page.goto("chrome://crash")
    player = visit.tab_in(player.page.context).open()
    assert player.page.text_content("#clock") != "0:00"
    assert_shows(player, POSITIONS[2])
    player.page.evaluate("() => { document.getElementById('redo').click(); location.reload(); }")
    player.page.wait_for_selector("body[data-state=loading]", state="attached")
    player.wait_until_playable()
    assert_shows(player, POSITIONS[3])


def test_a_killed_browser_comes_back_at_its_last_move(playwright, host, tmp_path):
    def start():
        options = {"executable_path": find(playwright), "args": BRIEF_FLAGS, "reduced_motion": "reduce"}
        context = playwright.chromium.launch_persistent_context(tmp_path, **options)
        return context, Player(context.pages[0], host.url)

    context, player = start()
    play(player.open(f"#deal={NUMBER}"), 0, 15)
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    play(player, 15, 16)
    # As soon as the page holds the move to be stored, and a second after it at the latest.
    deadline = player.page.evaluate("() => performance.now() + 1000")
    player.wait_for(f"(deadline) => ({IS_STORED})() || performance.now() > deadline", deadline)
    with context.expect_event("close"):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
    context, player = start()
    with context:
        assert_shows(player.open(), POSITIONS[16])
        assert player.errors == []


def test_format_1_moves_in_and_what_is_damaged_or_newer_is_kept(visit):
    newer = {"yukon:met:yukon:hard": '{"version":4}'}
    long = json.loads(stored_sample(1)[RUSSIAN]) | {"id": "long", "steps": "restart@1 " * 100_000}
    damaged = {"yukon:met:yukon:medium": DEEP, "yukon:game:deep": DEEP, "yukon:game:long": json.dumps(long)}
    player = visit(stored=stored_sample(1) | newer | damaged)
    expect_status(player, "damaged data was set aside")
    expect_status(player, "newer version")
    assert (player.body("deal"), saved_game(player).line()) == ("74", "2-F 3.4-1 4.2-7")
    assert player.page.get_attribute("html", "data-theme") == "dark"
    wait_until_stored(player)
    assert set(damaged.values()) < set(stored(player).values())
    assert player.page.evaluate("() => localStorage['yukon:met:yukon:hard']") == '{"version":4}'

    # As a tab of the release that wrote format 1 saves a move.
    old = json.loads(stored_sample(1)[RUSSIAN]) | {"cursor": 7, "updated": 1798156892098}
    other = player.page.context.new_page()
    other.goto(player.url + "rules-en.html")
    other.evaluate("([key, text]) => localStorage.setItem(key, text)", [RUSSIAN, json.dumps(old)])
    expect_status(player, "another tab")
    assert saved_game(player).line() == "2-F 3.4-1 4.2-7 2.3-4"
    follow_link(player, "#variant=yukon")
    assert figures(player).items() >= {"played": "2", "won": "2"}.items()


def test_with_storage_full_the_game_in_play_is_kept_and_a_sign_stays(visit):
    player = in_mid_game(visit)
    player.wait_for("() => localStorage.getItem('yukon:view')")  # The picture, whose room the game will take.
    player.page.add_init_script(FILL_DATABASE)
    player.page.evaluate(f"() => {FILL_DATABASE}")
    player.page.evaluate(
        """() => {
          for (let size = 2 ** 23, key = 0; size >= 1; ) {
            try { localStorage.setItem(key++, "x".repeat(size)); } catch { size /= 2; }
          }
        }"""
    )
    play(player, 3, 6)
    expect_status(player, "this game is saved, but statistics may not be")
    player.reload()
    assert_shows(player, POSITIONS[6])
    expect_status(player, "Storage is full: ")
    player.page.evaluate("() => (window.hasRoom = true)")
    play(player, 6, 7)
    expect(player.page.locator("[role=status]")).not_to_contain_text("Storage")
    wait_until_stored(player)
    assert saved_game(player).line() == line_text(LINE[:7])


def test_in_a_full_store_the_snapshot_gives_way_before_the_player_is_troubled(visit):
    player = in_mid_game(visit, service_workers="block")
    wait_for_snapshot(player)
    player.page.evaluate(
        f"""() => {{
          {FILL_DATABASE}
          const remove = Cache.prototype.delete, status = document.getElementById("status");
          Cache.prototype.delete = async function (key) {{ window.hasRoom = await remove.call(this, key); }};
          window.said = "";
          new MutationObserver(() => (said += status.textContent))
            .observe(status, {{ subtree: true, childList: true, characterData: true }});
        }}"""
    )
    wait_until_stored(play(player, 3, 4))
    assert player.page.evaluate("async () => !(await caches.match('python-memory'))")
    assert saved_game(player).line() == line_text(LINE[:4])
    assert "Storage" not in player.page.evaluate("() => said")


def test_with_cookies_blocked_play_goes_on_and_can_be_exported(visit):
    """Firefox is the strictest: it refuses a channel too."""
    player = visit.prepare(reduced_motion="reduce")
    player.page.add_init_script(
        """const denied = { get() { throw new DOMException("denied", "SecurityError"); } };
        Object.defineProperties(window, { localStorage: denied, caches: denied, indexedDB: denied });
        Object.defineProperty(navigator, "serviceWorker", denied);
        window.BroadcastChannel = function () { denied.get(); };"""
    )
    play(player.open(f"#deal={NUMBER}"), 0, 2)
    assert_shows(player, POSITIONS[2])
    expect_status(player, "this game and its result are not saved")
    assert figures(player)["played"] == "1"
    player.page.click("#offer")
    with player.page.expect_download() as download:
        player.press("export")
    assert f'"tree":"{LINE[0]} {LINE[1]}"' in Path(download.value.path()).read_text("utf-8")


def test_two_tabs_on_one_game_follow_each_other_and_count_it_once(visit):
    first = in_mid_game(visit)
    second = play(visit.tab_in(first.page.context).open(), 3, 4)
    expect_status(first, "another tab")
    assert_shows(first, POSITIONS[4])
    play(first, 4, 5)
    expect_status(second, "another tab")
    assert_shows(second, POSITIONS[5])
    assert figures(first)["played"] == figures(second)["played"] == "1"


def test_export_and_import_between_a_desktop_and_an_iphone(visit):
    old = in_mid_game(visit, settings={"felt": "wine", "updated": 1})
    old.open_screen("backup")
    for content, reason in [
        (DEEP, "not a file that Yukon"),
        (exported_sample(1).replace("null", DEEP, 1), "damaged (nesting)"),
        (exported_sample(1).replace("restart@5002", "restart@1 " * 1_000_000), "limit is 50000 moves"),
    ]:
        import_file(old, content)
        expect(old.page.get_by_role("alert")).to_contain_text(reason)
    import_file(old, exported_sample(1))
    old.wait_for_body("imported", "3")
    assert old.piles() == piles_of(POSITIONS[3])
    with old.page.expect_download() as download:
        old.press("export")
    content = Path(download.value.path()).read_text("utf-8")
    old.page.context.grant_permissions(["clipboard-read"])
    old.page.click("#pass-copy")
    assert old.page.evaluate("() => navigator.clipboard.readText()") == content

    new = visit("#screen=backup", size=PHONE, user_agent=IPHONE)
    expect(new.page.locator("#dialog")).to_contain_text("Add to Home Screen")
    import_file(new, content)
    new.wait_for_body("imported", "4")
    assert new.piles() == piles_of(POSITIONS[3])
    assert new.page.get_attribute("html", "data-felt") == "wine"
    new.page.get_by_text("Import from text").click()
    new.page.fill("#import-text", content)
    new.page.keyboard.press("Enter")
    new.wait_for_body("imported", "0")
    for player in (old, new):
        player.page.keyboard.press("Escape")
    assert figures(new) == figures(old)
