"""The time before Python runs, and the ways in which a start can fail."""

from threading import Event

from playwright.sync_api import expect

from game import Move, deal
from game.cli.site.build import site_files
from game.cli.site.sources import ROOT, write_whole
from game.text.words import words_for
from harness.player import piles_of
from tests.e2e.visits import assert_shows, expect_status, wait_for_snapshot
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
BOXES = """() => [...document.querySelectorAll("[data-pile], [data-slot], [data-action]")]
  .map((element) => [element.id, element.dataset.card, element.getBoundingClientRect().toJSON()])"""


def begin_loading(player, host, fragment=""):
    """Open the page with the runtime held back, and give the gate that lets it through."""
    host.held[".wasm"] = gate = Event()
    player.page.goto("about:blank")
    player.page.goto(host.url + fragment)
    assert player.body("state") == "loading"
    return gate


def test_the_first_deal_shows_before_python_and_does_not_jump(visit, host):
    player = visit.prepare(locale="ru-RU")
    gate = begin_loading(player, host)
    early, boxes = player.piles(), player.page.evaluate(BOXES)
    player.wait_for("() => document.querySelector('progress').value > 0")
    assert player.page.evaluate("() => document.querySelector('progress').value") < 0.5
    gate.set()
    player.wait_until_playable()
    assert early == piles_of(deal(player.body("deal")))
    assert player.page.evaluate(BOXES) == boxes


def test_the_russian_address_speaks_russian_offline_too_and_a_rules_page_starts_its_game(visit, host):
    player = visit.prepare().open("ru.html")
    page = player.page
    expect(page.locator("#undo")).to_have_text(words_for("ru").undo)
    expect(page.locator("#about")).to_be_hidden()
    player.wait_for_body("offline", "installed")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    page.goto(host.url + "rules-double-ru.html")
    page.get_by_role("link", name="Играть в «Юкон в две колоды»").click()
    player.wait_for_body("state", "playing")
    player.reload()
    assert (player.body("variant"), page.get_attribute("html", "lang")) == ("double", "ru")


def test_the_saved_game_shows_before_python_and_early_input_is_played(visit, host):
    player = visit(f"#deal={NUMBER}", service_workers="block")
    position = deal(NUMBER)
    player.drag(position, LINE[0])
    for way, played, move in ((player.tap, *LINE[:2]), (player.drag, *LINE[1:3])):
        position = position.play(played)
        gate = begin_loading(player, host)
        assert player.piles() == piles_of(position)
        way(position, move)
        gate.set()
        player.wait_until_playable()
        assert_shows(player, position.play(move))


def test_a_link_partly_in_the_query_shows_backs_through_a_stall_and_then_its_game(visit, host):
    player = visit.prepare()
    player.page.clock.install()
    gate = begin_loading(player, host, "?from=mail&amp;variant=double#deal=5")
    expect(player.page.locator("[data-pile]:not([data-card])")).to_have_count(104)
    while player.body("state") == "loading":
        player.page.clock.fast_forward("00:31")
    expect_status(player, "Loading has stalled")
    gate.set()
    player.wait_for_body("state", "playing")
    assert_shows(player, deal(5, "double"))
    assert player.page.url == f"{host.url}?from=mail#variant=double&deal=5"
    player.open_screen("share")
    assert player.page.input_value("#share-deal") == f"{host.url}#variant=double&deal=5"


def test_each_failed_load_says_what_to_do_and_can_be_tried_again(visit, host):
    """The last try meets a host that mistypes the runtime, which does no harm."""
    player = visit.prepare(service_workers="block")
    player.expect_errors("HTTP 404|Failed to (fetch|load resource|load module script)")
    for faults, file in (
        (host.missing, ".wasm"),
        (host.missing, "game.zip"),
        (host.cut_short, "python_stdlib.zip"),
        (host.mistyped, ".mjs"),
        (host.missing, "core.js"),
        (host.missing, "pyscript.toml"),
    ):
        faults.add(file)
        if player.page.url == "about:blank":
            player.page.goto(f"{host.url}#deal={NUMBER}")
        else:
            try_again(player)
        player.wait_for_body("state", "error")
        expect_status(player, "could not be loaded. Check your connection")
        faults.clear()
    host.mistyped.add(".wasm")
    try_again(player)
    assert player.wait_for_body("verdict") == "won"


def try_again(player):
    player.devtools.send("Network.clearBrowserCache")
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Try again").click()


def test_without_webassembly_the_page_says_so(visit, host):
    player = visit.prepare()
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(host.url)
    assert player.body("state") == "error"
    expect_status(player, "needs WebAssembly")


def test_opened_from_disk_the_page_says_how_to_run_it(visit, site, tmp_path):
    for name, content in site.items():
        write_whole(tmp_path / name, content)
    for folder in (ROOT, tmp_path):
        player = visit.prepare()
        player.expect_errors("Failed to load resource|CORS policy|Content Security Policy")
        player.page.goto((folder / "index.html").as_uri())
        expect_status(player, "python3 -m game")
        expect(player.page.locator("[role=status]")).to_be_in_viewport()


def test_a_build_without_node_plays(visit, host, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        host.publish(site_files())
    assert "starts slower" in capsys.readouterr().err
    assert visit(f"#deal={NUMBER}").wait_for_body("verdict") == "won"


def test_a_build_to_which_no_edit_applies_plays_restores_and_hints(visit, host):
    host.publish(site_files(edits=()))
    player = visit(f"#deal={NUMBER}", service_workers="block")
    player.drag(deal(NUMBER), LINE[0])
    wait_for_snapshot(player)
    player.reload()
    assert player.body("start") == "restored"
    assert_shows(player, deal(NUMBER).play(LINE[0]))
    player.press("hint")
    assert Move.parse(player.wait_for_body("hint")) in deal(NUMBER).play(LINE[0]).moves()


def test_the_policy_allows_no_other_origin_and_no_eval(visit, host):
    player = visit.prepare()
    player.expect_errors("Content Security Policy")
    begin_loading(player, host)
    # The same machine under another name is another origin.
    refused = player.page.evaluate(
        """() => new Promise((resolve) => {
          const directives = [];
          document.addEventListener("securitypolicyviolation", (event) => {
            if (directives.push(event.effectiveDirective) === 2) resolve(directives.sort());
          });
          fetch(location.href.replace("127.0.0.1", "localhost")).catch(() => {});
          setTimeout("1");
        })"""
    )
    assert refused == ["connect-src", "script-src"]
