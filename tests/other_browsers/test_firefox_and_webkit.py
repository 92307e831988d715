"""Whole games in Firefox and WebKit, through their own drivers: tests/run -m other_browsers"""

import json
import os
import shutil
from random import Random

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionBuilder, ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game import Move, deal
from game.cli.site.sources import STATIC
from game.rules.finish import finishing_line
from game.text.words import words_for
from harness.host import Host
from harness.player import FIND_GRIP, IS_STILL, READ_PILES, pile_taking, piles_of
from tests.e2e.test_database import NEIGHBOURS
from tests.games import WINS
from tests.play.frozen import stored_sample
from tests.seasoned import GAMES, seasoned_export

pytestmark = pytest.mark.other_browsers

ONE_MEGABYTE = {"dom.quotaManager.temporaryStorage.fixedLimit": 1024}
WRITE_NOISE = """const [name, done] = arguments;
const noise = crypto.getRandomValues(new Uint16Array(12000)).join();
yukonStore.attach((id, isGood, text) => done(text), () => JSON.stringify({ rows: [[name, noise]] }));
yukonStore.ask(0, "commit", '{"cleared": []}');"""


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not on the PATH")


def start_firefox(preferences=None, binary=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = binary or os.environ.get("FIREFOX") or program("firefox", "firefox-esr")
    for name, value in (preferences or {}).items():
        options.set_preference(name, value)
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def start_webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    if "DISPLAY" not in os.environ:
        pytest.skip("WebKitGTK needs a display: use xvfb-run")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Driver:
    def __init__(self, browser):
        self.browser = browser

    def call(self, function, *arguments):
        return self.browser.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait_for(self, function):
        return WebDriverWait(self.browser, 90, 0.02).until(lambda _: self.call(function))

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def open(self, url):
        self.browser.get(url)
        self.wait_for("() => document.body.dataset.state === 'playing'")

    def grip(self, position, move):
        self.wait_for(IS_STILL)
        depth = len(position.columns[move.source]) - move.size
        x, y, _ = self.call(FIND_GRIP, self.find(f'[data-pile="{move.source + 1}"][data-index="{depth}"]'))
        return int(x), int(y)

    def tap(self, position, move):
        actions = ActionBuilder(self.browser, duration=30)
        actions.pointer_action.move_to_location(*self.grip(position, move)).click()
        actions.perform()

    def wait_for_status(self, text):
        self.wait_for(f"() => document.getElementById('status').textContent.includes({json.dumps(text)})")

    def drag(self, position, move):
        start = self.grip(position, move)
        place = self.find(f'[data-slot="{pile_taking(position, move)}"]')
        box = self.call("(place) => place.getBoundingClientRect().toJSON()", place)
        actions = ActionBuilder(self.browser, duration=30)
        actions.pointer_action.move_to_location(*start).pointer_down()
        actions.pointer_action.move_to_location(
            int(box["x"] + box["width"] / 2), int(box["y"] + 40)
        ).pointer_up()
        actions.perform()

    def win(self, position, choose):
        while not finishing_line(position):
            move = choose()
            self.drag(position, move)
            position = position.play(move)
            assert self.call(READ_PILES) == piles_of(position), move
        self.find("#finish").click()
        self.wait_for("() => document.body.dataset.state === 'won'")

    def hint(self):
        self.wait_for("() => document.body.dataset.verdict === 'won'")
        ActionChains(self.browser).send_keys("h").perform()
        return Move.parse(self.wait_for("() => document.body.dataset.hint"))


@pytest.fixture(params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        yield Driver(browser)


def test_a_game_is_won_by_a_tap_and_drags_and_survives_a_reload(driver, site):
    number, line = WINS["yukon"]
    with Host(site) as host:
        driver.open(f"{host.url}#deal={number}")
        driver.tap(deal(number), line[0])
        driver.browser.refresh()
        driver.wait_for("() => document.body.dataset.state === 'playing'")
        driver.win(deal(number).play(line[0]), iter(line[1:]).__next__)
        driver.find("#menu").click()
        driver.find("#open-statistics").click()
        assert driver.wait_for("() => document.querySelector('[data-stat=won]')?.textContent") == "1"
        assert driver.call("() => Object.keys(localStorage).filter((key) => /game:/.test(key))") == []


def test_the_releases_games_move_in_and_an_export_is_imported(driver, site, tmp_path):
    (file := tmp_path / "yukon.json").write_text(seasoned_export())
    with Host(site) as host:
        driver.browser.get(f"{host.url}rules-en.html")
        driver.call("(items) => void Object.assign(localStorage, items)", stored_sample(1))
        driver.open(f"{host.url}#screen=backup")
        driver.wait_for("() => !Object.keys(localStorage).some((key) => /game:/.test(key))")
        driver.find("input[type=file]").send_keys(str(file))
        assert driver.wait_for("() => document.body.dataset.imported") == str(GAMES)
        driver.browser.get(f"{host.url}rules-en.html")
        driver.browser.get(f"{host.url}#variant=yukon&screen=statistics")
        played = driver.wait_for("() => document.querySelector('[data-stat=played]')?.textContent")
        assert played == str(GAMES + 2)


def test_with_the_server_stopped_hints_win_a_game(driver, site):
    number = WINS["russian"][0]
    with Host(site) as host:
        driver.open(host.url)
        driver.wait_for("() => document.body.dataset.offline")
    driver.browser.get(f"{host.url}rules-ru.html")
    assert "пассажиры" in driver.find("main").text
    driver.open(f"{host.url}#variant=russian&deal={number}")
    driver.win(deal(number, "russian"), driver.hint)


def test_firefox_with_cookies_blocked_plays_and_says_that_nothing_is_saved(site):
    number, line = WINS["yukon"]
    with Host(site) as host, start_firefox({"network.cookie.cookieBehavior": 2}) as browser:
        driver = Driver(browser)
        driver.open(f"{host.url}#deal={number}")
        driver.drag(deal(number), line[0])
        driver.wait_for_status(words_for("en").unsaved_warnings["everything"])
        assert driver.wait_for("() => document.body.dataset.offline") == "unsupported"
        assert driver.hint() in deal(number).play(line[0]).moves()


def test_firefox_names_a_full_store_and_saves_what_fits(site, tmp_path):
    export = json.loads(seasoned_export())
    (small := tmp_path / "small.json").write_text(json.dumps(export))
    export["records"]["unknown"] = {"version": 3, "noise": Random(0).randbytes(1_500_000).hex()}
    (large := tmp_path / "large.json").write_text(json.dumps(export))
    with Host(site) as host, start_firefox(ONE_MEGABYTE) as browser:
        driver = Driver(browser)
        driver.open(f"{host.url}#screen=backup")
        assert driver.wait_for("() => document.body.dataset.offline") == "no_room"
        driver.find("input[type=file]").send_keys(str(large))
        alert = driver.wait_for("() => document.querySelector('#dialog [role=alert]').textContent")
        assert alert == words_for("en").import_failed(reason=words_for("en").storage_full)
        driver.find("input[type=file]").send_keys(str(small))
        assert driver.wait_for("() => document.body.dataset.imported") == str(GAMES)


def test_firefox_gives_no_other_cause_as_its_store_fills():
    script = NEIGHBOURS.encode() + (STATIC / "js" / "store.js").read_bytes()
    with (
        Host({"index.html": b'<script src="store.js"></script>', "store.js": script}) as host,
        start_firefox(ONE_MEGABYTE) as browser,
    ):
        browser.get(host.url)
        answers = [json.loads(browser.execute_async_script(WRITE_NOISE, str(name))) for name in range(30)]
    assert {answer.partition(":")[0] for answer in answers if answer} == {"QuotaExceededError"}


def test_a_firefox_that_is_too_old_is_told_so_before_the_download(site):
    binary = os.environ.get("TOO_OLD_FIREFOX") or pytest.skip("TOO_OLD_FIREFOX names no program")
    with Host(site) as host, start_firefox({"intl.accept_languages": "ru"}, binary) as browser:
        browser.get(host.url)
        driver = Driver(browser)
        assert driver.find("body").get_dom_attribute("data-state") == "error"
        assert driver.find("[role=status]").text == words_for("ru").too_old
        assert [path for path in host.sent if "/runtime-" in path] == []
