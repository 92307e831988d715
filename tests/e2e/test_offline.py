"""The service worker: offline play, updates, and copies side by side."""

import shutil

import pytest
from playwright.sync_api import expect

from game import deal
from game.cli.site import build
from tests.e2e.visits import assert_shows, expect_status
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
RELEASE = "() => yukonSite.release"
CACHES = "() => caches.keys()"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    """The site with one style changed."""
    static = tmp_path_factory.mktemp("next") / "static"
    shutil.copytree(build.STATIC, static, ignore=shutil.ignore_patterns("vendor"))
    with (static / "css" / "theme.css").open("a") as styles:
        styles.write(":root { --next-release: 1; }")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "STATIC", static)
        return build.site_files()


def installed(visit):
    player = visit(f"#deal={NUMBER}")
    player.wait_for_body("offline", "installed")
    return player


def is_next_release(player):
    return player.page.evaluate("() => !!getComputedStyle(document.body).getPropertyValue('--next-release')")


def look_for_update(player):
    """Returns once the attempt has succeeded or failed."""
    player.page.evaluate(
        """async () => {
          const registration = await (await navigator.serviceWorker.ready).update();
          while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 20));
        }"""
    )


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host):
    player = installed(visit)
    expect_status(player, "Ready to play offline")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    player.page.close()
    player = visit.tab_in(player.page.context).open("?from=home#lang=ru")
    page = player.page
    player.press("hint")
    expect_status(player, "Положите")
    for screen in ("games", "daily", "statistics", "share", "settings", "backup", "moves", "keys"):
        player.open_screen(screen)
        page.keyboard.press("Escape")
    page.click("#menu")
    expect(page.locator("#dialog")).to_contain_text("Можно играть без сети")
    page.get_by_role("link", name="Правила").click()
    page.get_by_role("link", name="English").click()
    expect(page.locator("main")).to_contain_text("Passengers ride for free")
    page.get_by_role("link", name="Play").click()
    player.wait_until_playable()
    assert_shows(player, deal(NUMBER))


@pytest.mark.parametrize("is_tuned", [True, False], ids=["a caching host", "a plain host"])
def test_the_runtime_is_downloaded_once(visit, host, is_tuned):
    host.is_tuned = is_tuned
    installed(visit).wait_for_body("verdict")
    # Modules come through the browser's own cache, which in a private window refuses a large one.
    kinds = (".wasm", "stdlib.zip", "game.zip", *["asm.mjs"] * is_tuned)
    assert [sum(path.endswith(kind) for path in host.sent) for kind in kinds] == [1] * len(kinds)


def test_the_browser_finds_the_app_installable(visit):
    player = installed(visit)
    assert player.devtools.send("Page.getAppManifest")["errors"] == []
    faults = player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_an_update_leaves_the_game_alone_and_reuses_the_runtime(visit, host, next_release):
    player = installed(visit)
    player.drag(deal(NUMBER), LINE[0])
    player.wait_for_body("verdict")
    host.publish(next_release)
    host.sent.clear()
    look_for_update(player)
    player.wait_for_body("offline", "updated")
    assert not is_next_release(player)
    assert [path for path in host.sent if "/runtime-" in path] == []
    host.stop()
    player.reload()
    assert is_next_release(player)
    assert_shows(player, deal(NUMBER).play(LINE[0]))
    player.wait_for("async () => (await caches.keys()).length === 1")


@pytest.mark.parametrize("fault", ["cut short", "missing", "of another release"])
def test_an_update_that_breaks_half_way_changes_nothing(visit, host, next_release, fault):
    player = installed(visit)
    player.reload()
    player.wait_for_body("offline", "ready")
    look_for_update(player)
    release = player.page.evaluate(RELEASE)
    if fault == "of another release":
        host.publish(next_release | {"rules-en.html": b"stale"})
    else:
        (host.cut_short if fault == "cut short" else host.missing).add("theme.css")
        host.publish(next_release)
    look_for_update(player)
    player.reload()
    assert (player.page.evaluate(RELEASE), is_next_release(player)) == (release, False)
    assert player.wait_for_body("verdict") == "won"
    assert all(name.endswith((release, "downloads")) for name in player.page.evaluate(CACHES))
    look_for_update(player)
    host.cut_short, host.missing = set(), set()
    host.publish(next_release)
    look_for_update(player)
    player.wait_for_body("offline", "updated")
    player.reload()
    assert is_next_release(player)


@pytest.mark.parametrize("folder", ["/games/other/", "/games/yukon/beta/"])
def test_two_copies_on_one_host_leave_each_other_alone(visit, host, next_release, folder):
    first = installed(visit)
    second = visit.tab_in(first.page.context, host.publish(next_release, folder)).open()
    second.wait_for_body("offline", "installed")
    for player in (first, second):
        player.reload()
        player.wait_for_body("offline", "ready")
    host.stop()
    for player in (first, second):
        player.devtools.send("Network.clearBrowserCache")
        player.reload()
        assert player.wait_for_body("verdict") == "won"
    assert (is_next_release(first), is_next_release(second)) == (False, True)
