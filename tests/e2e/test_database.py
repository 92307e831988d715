"""One contract for the database that the tests use, and for IndexedDB behind storage.py and store.js."""

import sys
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import pytest

from game.play.store.backend import LAST, Change, DisconnectedError, FullError, StorageError
from game.play.store.names import TO_ENTER
from game.play.store.tasks import CancelledError, Progress
from tests.play.memory import MemoryDatabase
from tests.play.world import done

ROOT = Path(__file__).parents[2]
NEIGHBOURS = "window.yukonFrames = { pause: async () => {} }; window.yukonMemory = { giveUp() {} };"
ASK = """([operation, request, slices]) => new Promise((resolve) => {
  yukonStore.attach((id, isGood, text) => resolve([isGood, text]), () => slices.shift());
  yukonStore.ask(0, operation, request);
})"""
OPEN = """([version, store, records]) => new Promise((resolve) => {
  const request = indexedDB.open("yukon", version);
  request.onupgradeneeded = () => {
    const created = request.result.createObjectStore(store);
    for (const [name, text] of Object.entries(records)) created.put(text, name);
  };
  request.onsuccess = () => resolve(request.result.close());
})"""


class StoreInPage:
    """``window.yukonStore``, as Python would see it from inside the page."""

    def __init__(self, page):
        self.page = page
        page.add_script_tag(content=NEIGHBOURS + (ROOT / "static/js/store.js").read_text("utf-8"))

    def attach(self, hear, next_slice):
        self.hear, self.next_slice = hear, next_slice
        return "null"

    def persist(self):
        self.page.evaluate("() => yukonStore.persist()")

    def ask(self, number, operation, request):
        slices = [self.next_slice(number)] if operation == "commit" else []
        while slices and slices[-1].endswith('"more": true}'):
            slices.append(self.next_slice(number))
        self.hear(number, *self.page.evaluate(ASK, [operation, request, slices]))


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        context.route("**/*", lambda route: route.fulfill(body="<!doctype html>", content_type="text/html"))
        page = context.new_page()
        page.goto("http://localhost/")
        yield page


@pytest.fixture
def connect(page, monkeypatch):
    def connect():
        dom = SimpleNamespace(
            window=SimpleNamespace(yukonStore=StoreInPage(page)), callback=lambda call: call
        )
        monkeypatch.setitem(sys.modules, "game.web.dom", dom)
        return run_path(str(ROOT / "game/web/storage.py"))["IndexedDatabase"]()

    return connect


@pytest.fixture(params=["memory", "store.js"])
def database(request):
    database = MemoryDatabase() if request.param == "memory" else request.getfixturevalue("connect")()
    assert done(database.commit(Change({"b": "2", "a": "1", "a:я": "\ud800", "~": ""}, {}))) == []
    return database


def everything(database):
    return done(database.scan("", LAST, 10_000))


def test_reading(database):
    assert done(database.get(["b", "~", "c"])) == {"b": "2", "~": "", "c": None}
    assert list(everything(database).items()) == [("a", "1"), ("a:я", "\ud800"), ("b", "2"), ("~", "")]
    assert list(done(database.scan("a", "~", 9))) == ["a:я", "b"]
    assert list(done(database.scan("", "~", 1))) == ["a"]
    assert (done(database.count("a", "~")), done(database.pause())) == (2, None)


def test_a_commit_is_whole_or_nothing(database):
    before, many = everything(database), {f"n{number}": "x" for number in range(600)}
    for name, text, expected in [("a", "3", "0"), ("a", "3", None), ("a", None, None), ("c", "3", "1")]:
        change = Change(many | {name: text}, {name: expected}, cleared=(("a:", "c"),))
        assert done(database.commit(change)) == [name]
    cancelled = Progress(database.pause)
    cancelled.cancel()
    with pytest.raises(CancelledError):
        done(database.commit(Change(many, {}), cancelled))
    assert everything(database) == before
    change = Change(many | {"a": None, "b": "4"}, {"a": "1", "b": None}, (("a", "~"),), is_durable=True)
    assert done(database.commit(change)) == []
    assert everything(database) == many | {"b": "4", "~": ""}


def test_chromium_is_asked_once_to_keep_the_games_when_there_are_some(page, connect):
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => asked++; }")
    database, asked = connect(), []
    for name in ("settings", f"{TO_ENTER}a", f"{TO_ENTER}b"):
        done(database.commit(Change({name: "{}"}, {})))
        asked.append(page.evaluate("() => asked"))
    assert asked == [0, 1, 1]


def test_the_records_of_format_2_stay_and_its_release_no_longer_reaches_them(page, connect):
    page.evaluate(OPEN, [1, "records", {"settings": "{}"}])
    assert everything(connect()) == {"settings": "{}"}
    as_that_release_asks = """() => new Promise((resolve) => {
      const request = indexedDB.open("yukon");
      request.onsuccess = () => resolve(request.result.objectStoreNames.contains("records"));
    })"""
    assert not page.evaluate(as_that_release_asks)


def test_a_database_that_a_later_release_has_taken_over_needs_a_reload(page, connect):
    database = connect()
    everything(database)
    page.evaluate(OPEN, [4, "records-4", {}])
    with pytest.raises(DisconnectedError):
        everything(database)


@pytest.mark.parametrize(
    ("name", "message", "error"),
    [
        ("UnknownError", "Connection to Indexed Database server lost. Refresh the page", DisconnectedError),
        ("QuotaExceededError", "", FullError),
        ("SecurityError", "The operation is insecure.", StorageError),
    ],
)
def test_a_browser_that_refuses_gives_its_cause(page, connect, name, message, error):
    refuse = """([name, message]) => {
      indexedDB.open = function () { throw new DOMException(message, name); };
    }"""
    page.evaluate(refuse, [name, message])
    with pytest.raises(StorageError, match=name) as raised:
        everything(connect())
    assert raised.type is error
