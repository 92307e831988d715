"""Opening the game in a browser profile of its own, and checking what it shows."""

import json

from playwright.sync_api import expect

from game import Position
from game.play.links import Opening
from game.play.store.record import GameRecord
from harness.player import Player, piles_of

DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS = (1366, 768), (390, 844), (360, 640), (844, 390)
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
)
SIZES = [
    SMALL_PHONE,
    PHONE,
    SIDEWAYS,
    (640, 360),
    (820, 1180),
    DESKTOP,
    (1024, 768),
    (2560, 1440),
    (3840, 2160),
]

_READ_DATABASE = """() => new Promise((resolve) => {
  indexedDB.open("yukon").onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("records-3", "readwrite").objectStore("records-3");
    const [names, texts] = [store.getAllKeys(), store.getAll()];
    const pairs = () => names.result.map((name, index) => [name, texts.result[index]]);
    texts.onsuccess = () => resolve(Object.fromEntries(pairs()));
    database.close();
  };
})"""
"""A transaction that may write waits for all that the page has asked before it."""
READ_SAVED_GAME = f"""async () => {{
  const [spares, id] = [{{ ...localStorage }}, history.state.game];
  const stored = await ({_READ_DATABASE})();
  const read = (name) => JSON.parse(spares[`yukon-spare:${{name}}`] ?? stored[name] ?? "null");
  return [read(`game:${{id}}`), read(`recent:${{id}}`)];
}}"""
_MISPLACED = """() => {
  const table = document.getElementById("table").getBoundingClientRect();
  return [...document.querySelectorAll("[data-pile]")].filter((card) => {
    const box = card.getBoundingClientRect(), [x, y] = yukonView.lengths(card.id, "--x", "--y");
    return Math.hypot(box.x - table.x - x, box.y - table.y - y) > 1 || card.hasAttribute("data-held");
  }).map((card) => card.outerHTML);
}"""


class Visits:
    """No test passes with an error in the console, or with a request to another host."""

    def __init__(self, browser, host):
        self._browser, self._host = browser, host
        self._contexts, self._players, self._requests = [], [], []

    def __call__(self, game="", **options):
        """``game`` is a fragment, a position or an opening."""
        return self.prepare(**options).open(link(game))

    def prepare(self, size=DESKTOP, settings=None, stored=None, **options):
        """A player who has not opened the page yet."""
        items = dict(stored or {})
        if settings:
            items["yukon:settings"] = json.dumps({**settings, "version": 1})
        origin = f"http://127.0.0.1:{self._host.server_port}"
        storage = [{"name": name, "value": value} for name, value in items.items()]
        is_phone = min(size) < 500
        defaults = {"locale": "en-US", "has_touch": is_phone, "is_mobile": is_phone}
        context = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            storage_state={"cookies": [], "origins": [{"origin": origin, "localStorage": storage}]}
            if items
            else None,
            **defaults | options,
        )
        context.set_default_timeout(60_000)
        context.on("request", lambda request: self._requests.append(request.url))
        self._contexts.append(context)
        return self.tab_in(context)

    def tab_in(self, context, url=None):
        self._players.append(Player(context.new_page(), url or self._host.url))
        return self._players[-1]

    def end(self):
        for context in self._contexts:
            context.close()
        self.check()

    def check(self):
        # An unbuilt checkout's styles still name their pictures as "inline:".
        own = (f"http://127.0.0.1:{self._host.server_port}/", "blob:", "data:", "file:", "inline:")
        foreign = [url for url in self._requests if not url.startswith(own)]
        errors = [error for player in self._players for error in player.errors]
        assert not foreign + errors, foreign + errors


def link(game):
    game = Opening(game) if isinstance(game, Position) else game
    return game if isinstance(game, str) else game.fragment()


def follow_link(player, game):
    """As when a link is pasted into the open tab."""
    player.page.evaluate(
        """(fragment) => new Promise((resolve) => {
          addEventListener("hashchange", () => setTimeout(resolve), { once: true });
          location.hash = fragment;
        })""",
        link(game),
    )
    stored(player)  # The page first looks for a game that the link resumes.


def resize(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.wait_for("([width, height]) => innerWidth === width && innerHeight === height", list(size))
    player.page.evaluate("() => new Promise(requestAnimationFrame)")


def set_hidden(player, is_hidden):
    """A headless page is never hidden for real."""
    player.page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def assert_shows(player, position):
    """The right cards, each at rest in its place."""
    assert player.piles() == piles_of(position)
    player.wait_until_still()
    assert player.page.evaluate(_MISPLACED) == []


def expect_status(player, text):
    expect(player.page.locator("[role=status]")).to_contain_text(text)


def stored(player):
    """The database's records."""
    return player.page.evaluate(_READ_DATABASE)


def saved_game(player):
    """The record of the game that this tab shows."""
    return game_from(*player.page.evaluate(READ_SAVED_GAME))


def game_from(whole, recent):
    return GameRecord.from_json(whole).with_recent(recent)


def wait_for_snapshot(player):
    """Until Python's memory is kept for the next visit."""
    player.wait_for("() => caches.match('python-memory')")


def figures(player):
    player.open_screen("statistics")
    player.page.wait_for_selector("[data-stat]")
    cells = player.page.locator("[data-stat]").all()
    found = {cell.get_attribute("data-stat"): cell.text_content() for cell in cells}
    player.page.keyboard.press("Escape")
    return found


def win_nearly_won(player):
    player.tap_at(player.grip(player.card("QS")))
    player.press("finish")
    player.wait_for_body("state", "won")
    player.page.keyboard.press("Escape")
    player.wait_for_body("panel", "won")


def import_file(player, content):
    file = {"name": "y.json", "mimeType": "text/plain", "buffer": content.encode()}
    player.page.set_input_files("input[type=file]", file)
