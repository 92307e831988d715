"""Offline play and updates.

Starting Python is what costs, so only the first tests load the game. The others put the real service
worker and its script in a page with nothing else.
"""

import shutil
from time import monotonic

import pytest
from playwright.sync_api import expect

from game import deal
from game.cli.site import build
from game.text.words import words_for
from tests.e2e.visits import assert_shows, expect_status, wait_for_snapshot
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
CACHES = "() => caches.keys()"
DELETE_CACHES = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
DELETE_STYLES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete(document.querySelector("[rel=stylesheet]").href);
}"""

INSTALL_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  // The first may only have joined a look that the browser began before the site changed.
  if (!registration.installing) await registration.update();
}"""
STILL_WAITS = """async () => {
  const { waiting } = await navigator.serviceWorker.ready;
  if (waiting) await new Promise((resolve) => setTimeout((waiting.onstatechange = resolve), 200));
  return waiting?.state === "installed";
}"""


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
    """Returns once the attempt has failed, or the new worker has taken over.

    Chromium asks the old worker to stop, and lets the new one in when it has. A request that comes just
    then starts the old one again, and nobody asks a second time. A player's browser stops it anyway once
    it is idle, but never under a debugger such as Playwright, so here we stop it.
    """
    versions = {}
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.on(
        "ServiceWorker.workerVersionUpdated",
        lambda event: versions.update({each["versionId"]: each for each in event["versions"]}),
    )
    devtools.send("ServiceWorker.enable")
    player.page.evaluate(INSTALL_UPDATE)
    player.wait_for("async () => !(await navigator.serviceWorker.ready).installing")
    deadline = monotonic() + 60
    while player.page.evaluate(STILL_WAITS):
        assert monotonic() < deadline, f"the new worker never took over: {versions}"
        ours = [each for each in versions.values() if each["scriptURL"] == f"{player.url}sw.js"]
        if any(each["status"] == "installed" for each in ours):
            for old in (each for each in ours if each["status"] == "activated"):
                devtools.send("ServiceWorker.stopWorker", {"versionId": old["versionId"]})
    devtools.detach()


def assert_runtime_came_once(player, host):
    player.wait_for_body("verdict")
    # Modules come through the browser's own cache, which in a private window refuses a large one.
    kinds = (".wasm", "stdlib.zip", "game.zip", *["asm.js"] * host.is_tuned)
    assert [sum(path.endswith(kind) for path in host.sent) for kind in kinds] == [1] * len(kinds)


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host):
    player = installed(visit)
    expect_status(player, words_for("en").offline_states["installed"])
    assert_runtime_came_once(player, host)
    assert player.devtools.send("Page.getAppManifest")["errors"] == []
    faults = player.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    wait_for_snapshot(player)
    go_offline(player, host)
    player.page.close()
    player = visit.tab_in(player.page.context).open("?from=home#lang=ru")
    page = player.page
    assert player.body("start") == "restored"
    player.press("hint")
    player.wait_for_body("hint")
    for screen in ("daily", "puzzles", "statistics", "settings", "backup", "more"):
        page.keyboard.press("Escape")
        player.open_screen(screen)
    expect(page.locator("#dialog")).to_contain_text(words_for("ru").offline_states["ready"])
    page.keyboard.press("Escape")
    page.click("#menu")
    page.get_by_role("link", name="Правила").click()
    page.get_by_role("link", name="English").click()
    expect(page.locator("main")).to_contain_text("Passengers ride for free")
    page.get_by_role("link", name="Play", exact=True).click()
    player.wait_until_playable()
    assert_shows(player, deal(NUMBER))


def with_html_rewritten(files):
    """As hosts do that add a banner and shorten links."""
    return files | {
        name: content.replace(b'.html"', b'"').replace(b"<body", b"<!-- hosted --><body")
        for name, content in files.items()
        if name.endswith(".html")
    }


def test_a_deleted_cache_comes_back_and_an_update_reuses_it(visit, host, site, next_release):
    """On a host that rewrites its pages. The game in play is left alone."""
    host.is_tuned = host.drops_html = True
    host.publish(with_html_rewritten(site))
    player = installed(visit)
    assert_runtime_came_once(player, host)
    player.page.evaluate(DELETE_CACHES)
    player.reload()
    player.wait_for_body("offline", "ready")
    look_for_update(player)
    player.devtools.send("Network.clearBrowserCache")
    player.drag(deal(NUMBER), LINE[0])
    player.wait_for_body("verdict")
    wait_for_snapshot(player)
    host.publish(with_html_rewritten(next_release))
    host.sent.clear()
    look_for_update(player)
    player.wait_for_body("offline", "updated")
    assert not is_next_release(player)
    assert [path for path in host.sent if "/runtime-" in path] == []
    host.stop()
    player.reload()
    assert is_next_release(player)
    assert player.body("start") == "afresh"
    assert_shows(player, deal(NUMBER).play(LINE[0]))
    player.wait_for("async () => (await caches.keys()).length === 1")
    player.page.goto(host.url + "rules-en")
    expect(player.page.locator("main")).to_contain_text("Passengers ride for free")


def bare_site(release):
    folder = f"app-{release}"
    start = "yukonOffline.start((state) => (document.body.dataset.offline = state))"
    head = f'<link rel="icon" href="data:,"><link rel="stylesheet" href="{folder}/theme.css">'
    scripts = "".join(f'<script src="{folder}/{name}.js"></script>' for name in ("offline", "site"))
    files = {
        f"{folder}/theme.css": f":root {{ --release: {release}; }}".encode(),
        f"{folder}/offline.js": (build.STATIC / "js" / "offline.js").read_bytes(),
        f"{folder}/site.js": f'window.yukonSite = {{ release: "{release}" }}; {start}'.encode(),
        "index.html": f'{head}<body data-state="playing">Game{scripts}'.encode(),
        "rules-en.html": f"{head}<body>Rules".encode(),
    }
    return files | {"sw.js": build.service_worker(release, files)}


OLD, NEW = bare_site("old"), bare_site("new")


@pytest.fixture
def bare(visit, host):
    host.publish(OLD)
    return visit.prepare()


def load(player, state):
    """Returns the release that the page's styles are of."""
    player.page.goto(player.url)
    player.wait_for_body("offline", state)
    assert words_for("ru").offline_states[state]
    return player.page.evaluate("() => getComputedStyle(document.body).getPropertyValue('--release')")


def go_offline(player, host):
    host.stop()
    player.devtools.send("Network.clearBrowserCache")


def come_back(player):
    player.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


@pytest.mark.parametrize("fault", ["cut short", "missing", "of another release"])
def test_an_update_that_breaks_half_way_changes_nothing(bare, host, fault):
    load(bare, "installed")
    if fault == "of another release":
        host.publish(NEW | {"rules-en.html": OLD["rules-en.html"]})
    else:
        (host.cut_short if fault == "cut short" else host.missing).add("theme.css")
        host.publish(NEW)
    look_for_update(bare)
    assert load(bare, "ready") == "old"
    look_for_update(bare)
    assert [name.split()[-1] for name in bare.page.evaluate(CACHES)] == ["old"]
    assert bare.wait_for_body("offline") == "ready"
    host.cut_short, host.missing = set(), set()
    host.publish(NEW)
    look_for_update(bare)
    bare.wait_for_body("offline", "updated")
    assert load(bare, "ready") == "new"


def test_an_update_comes_through_while_the_page_keeps_the_old_worker_busy(bare, host):
    load(bare, "installed")
    bare.page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          registration.onupdatefound = () => {
            const timer = setInterval(() => fetch("app-old/theme.css").catch(() => {}), 5);
            registration.installing.onstatechange = () => setTimeout(clearInterval, 100, timer);
          };
        }"""
    )
    host.publish(NEW)
    look_for_update(bare)
    bare.wait_for_body("offline", "updated")
    assert load(bare, "ready") == "new"


@pytest.mark.parametrize("folder", ["/games/other/", "/games/yukon/beta/"])
def test_two_copies_on_one_host_leave_each_other_alone(visit, bare, host, folder):
    players = bare, visit.tab_in(bare.page.context, host.publish(NEW, folder))
    for state in ("installed", "ready"):
        assert [load(player, state) for player in players] == ["old", "new"]
    go_offline(bare, host)
    assert [load(player, "ready") for player in players] == ["old", "new"]


def test_a_visit_refills_a_partial_cache_with_only_what_it_lacks(bare, host):
    load(bare, "installed")
    bare.page.evaluate(DELETE_STYLES)
    host.sent.clear()
    load(bare, "ready")
    assert {path.rpartition("/")[2] for path in host.sent} <= {"theme.css", "sw.js"}
    go_offline(bare, host)
    assert load(bare, "ready") == "old"


def test_a_visit_refills_a_deleted_cache(bare, host):
    load(bare, "installed")
    bare.page.evaluate(DELETE_CACHES)
    load(bare, "ready")
    go_offline(bare, host)
    assert load(bare, "ready") == "old"


def test_a_cache_deleted_before_an_update_gives_the_new_release(bare, host):
    load(bare, "installed")
    bare.page.evaluate(DELETE_CACHES)
    host.publish(NEW)
    assert load(bare, "ready") == "new"
    go_offline(bare, host)
    assert load(bare, "ready") == "new"


def test_an_open_page_takes_back_ready_while_a_file_is_gone(bare, host):
    load(bare, "installed")
    bare.page.evaluate(DELETE_STYLES)
    bare.devtools.send("Network.clearBrowserCache")
    host.missing.add("theme.css")
    come_back(bare)
    bare.wait_for_body("offline", "unreachable")
    host.missing.clear()
    come_back(bare)
    bare.wait_for_body("offline", "installed")


def test_a_forced_reload_is_still_ready(bare):
    load(bare, "installed")
    with bare.page.expect_navigation():
        bare.devtools.send("Page.reload", {"ignoreCache": True})
    assert bare.wait_for_body("offline") == "ready"


@pytest.mark.parametrize("reason", ["altered", "unreachable", "no_room", "unsupported"])
def test_a_first_visit_says_why_it_cannot_be_kept(bare, host, reason):
    if reason == "altered":
        host.publish(OLD | {"app-old/theme.css": b":root{--release:old}"})
    elif reason == "unreachable":
        host.missing.update(["rules-en.html"])
    elif reason == "no_room":
        origin = f"http://127.0.0.1:{host.server_port}"
        bare.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    else:
        bare.page.add_init_script("delete Navigator.prototype.serviceWorker")
    assert load(bare, reason) == "old"
    assert bare.page.evaluate(CACHES) == []
