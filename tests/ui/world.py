"""The whole page with no browser: a clock that moves when told, and a worker that answers on demand."""

import json
from datetime import UTC, datetime
from io import StringIO
from random import Random

from game import Position
from game.cli.site.sources import STATIC
from game.play import summaries
from game.play.catalogue import Catalogue
from game.play.links import Opening
from game.play.profile import Profile
from game.play.store.store import Store
from game.play.store.tasks import spawn
from game.rules.moves import FOUNDATION
from game.rules.variants import VARIANTS
from game.ui.controller.routing import Controller
from game.ui.core import effects
from game.ui.core.device import Ability, Device
from game.ui.core.intents import Act, Drop, Elapsed, Grab, Open, Signal, VisibilityChanged, Visit, WorkerSaid
from game.ui.core.names import Action, ScreenName
from game.ui.core.spots import Spot, pile_taking
from game.ui.input.gestures import Target, Touch
from game.ui.input.keys import Key
from game.ui.loop import Loop
from game.ui.page.page import Page
from game.ui.page.painter import Painter
from game.ui.table.geometry import Rect
from game.ui.table.ids import id_at, spot_of
from game.worker.protocol import pack, unpack
from game.worker.requests import RateDecisions, ReviewGame, Solve, Solved
from game.worker.scheduler import Scheduler
from tests.play.world import Database, Local, done

ADDRESS = "https://example.org/yukon/"
GLIDE_MS = 200
CATALOGUE = Catalogue(lambda name: (STATIC / "deals" / name).read_bytes())


class FakeDevice(Device):
    def __init__(self, language):
        self.ms = int(datetime(2027, 1, 10, 12, tzinfo=UTC).timestamp() * 1000)
        self.language = language
        self.abilities = {Ability.VIBRATE, Ability.TYPE, Ability.KEEP, Ability.OUTLAST_VISIT}

    def now_ms(self):
        return self.ms

    steady_ms = now_ms

    def local_date(self, epoch_ms):
        return datetime.fromtimestamp(epoch_ms / 1000, UTC).date()

    def format_date(self, language, day, /, **style):
        return f"{day.day} {day:%B}" + (f" {day.year}" if "year" in style else "")

    def languages(self):
        return [self.language]

    def system_theme(self):
        return "classic"

    def page_address(self):
        return ADDRESS

    def can(self, ability):
        return ability in self.abilities

    new_file = StringIO


class Storage:
    """What the tabs of one browser share."""

    def __init__(self):
        self.records, self.local, self.visits = {}, Local(), 0


class History:
    """A tab's, from the entry at which it came to the site."""

    def __init__(self, fragment):
        self.entries, self.index = [Visit(fragment)], 0

    @property
    def visit(self):
        return self.entries[self.index]

    def write(self, visit, is_new):
        if is_new:
            self.index += 1
            self.entries[self.index :] = [visit]
        else:
            self.entries[self.index] = visit

    def go(self, steps):
        self.index += steps
        assert 0 <= self.index < len(self.entries), "that leaves the site"
        return self.visit


class FakeRuler:
    """Piles side by side, 110 px apart."""

    step = 30

    def window(self):
        return Rect(0, 0, 2200, 1800)

    bounds = window

    def rect_of(self, spot):
        x = 10 + 110 * spot.pile
        return Rect(x, 10, 100, 1700) if spot.depth < 0 else Rect(x, 10 + self.step * spot.depth, 100, 140)

    def step_of(self, spot):
        return self.step

    def indices(self):
        return []


class Element:
    """One node of a panel or a screen, as the browser was sent it."""

    def __init__(self, region, tree):
        self.region = region
        self.tag, self.attributes, *self._children = tree

    @property
    def text(self):
        return "".join(
            child if isinstance(child, str) else Element(self.region, child).text for child in self._children
        )

    @property
    def name(self):
        return self.attributes.get("aria-label", self.text)

    @property
    def is_enabled(self):
        return "disabled" not in self.attributes and self.attributes.get("aria-disabled") != "true"

    def walk(self):
        yield self
        for child in self._children:
            if not isinstance(child, str):
                yield from Element(self.region, child).walk()


class Tab:
    """One open page. Everything that it reports is read from what the view has painted."""

    def __init__(
        self, game="", settings=None, language="en", storage=None, device=None, history=None, has_worker=True
    ):
        self.storage = storage or Storage()
        self.device = device or FakeDevice(language)
        if settings:
            self.storage.records["settings"] = json.dumps({**settings, "version": 2})
        self.painted, self.regions, self.timers, self.effects = {}, {}, {}, []
        self.outbox, self.jobs = [], None
        """What the worker has said and the page has yet to hear."""
        self.history = history or History(link(game))
        self.ruler, self._counted = FakeRuler(), (None, None)
        random, visit = Random(self.storage.visits), self.history.visit
        self.storage.visits += 1
        self.database = Database(self.storage.records)
        """It answers at once, unless it is made slow."""
        self.profile = Profile(Store(self.database, self.storage.local), self.device.now_ms)
        done(self.profile.load(visit.game_id))
        self.controller = done(Controller.open(self.profile, CATALOGUE, self.device, random, visit))
        self.state = self.controller.state
        self.page = Page(Painter(self._paint), self.ruler)
        self.errors, self.expects_errors = [], False
        """The tracebacks that the loop has logged. Any fails the test, unless it expects them."""
        self.loop = Loop(self.controller, self.page, self.ruler, self._perform, self.errors.append)
        self.gestures = self.loop.gestures
        self.send(VisibilityChanged(True))
        self.profile.on_change = lambda: self.send(Signal.STORE_CHANGED)
        done(self.profile.store.take_up())
        self.send(Signal.START_WORKER)
        if has_worker:
            self.deliver()

    def reloaded(self):
        self.send(VisibilityChanged(False))
        return Tab(storage=self.storage, device=self.device, history=self.history)

    def beside(self, game=""):
        """Another tab of the same browser."""
        return Tab(game, storage=self.storage, device=self.device)

    def hear_other_tabs(self):
        spawn(self.profile.refresh())
        return self

    # The browser's part

    def _paint(self, text):
        picture, marks, regions = json.loads(text)
        for element_id, properties in [*picture.items(), *marks.items()]:
            if properties is None:
                self.painted.pop(element_id, None)
            else:
                self.painted.setdefault(element_id, {}).update(properties)
        self.regions |= regions

    def send(self, *intents):
        for intent in intents:
            self.loop.send(intent)
            assert self.expects_errors or not self.errors, self.errors[0]
        return self

    def _perform(self, effect):
        self.effects.append(effect)
        match effect:
            case effects.StartTimer(timer, ms, glides):
                self.timers[timer] = self.device.ms + ms + glides * GLIDE_MS
            case effects.StopTimer(timer):
                self.timers.pop(timer, None)
            case effects.SetAddress(fragment, game_id, entry, is_new):
                self.history.write(Visit(fragment, game_id, entry), is_new)
            case effects.GoBack(steps):
                self.loop.send(self.history.go(-steps))
            case effects.TellWorker(text):
                self.jobs.receive(text)
            case effects.SimpleEffect.START_WORKER:
                # Its clock ticks once a look, so that a slice is a fixed amount of work.
                ticks = iter(range(10**9))
                self.jobs = Scheduler(self.outbox.append, lambda: next(ticks) / 100)
                self.outbox.append('{"ready": true}')
            case effects.SimpleEffect.STOP_WORKER:
                self.jobs = None
                self.outbox.clear()

    def wait(self, ms):
        end = self.device.ms + ms
        while self.timers and (due := min(self.timers.values())) <= end:
            timer = min(self.timers, key=self.timers.get)
            del self.timers[timer]
            self.device.ms = max(self.device.ms, int(due))
            self.send(Elapsed(timer))
        self.device.ms = end
        return self

    def work(self):
        """The worker goes on until it has a result, which it has yet to deliver."""
        said = len(self.outbox)
        while self._has_quick_work() and not any("result" in text for text in self.outbox[said:]):
            self.jobs.work()
        return self

    def deliver(self):
        while self.outbox:
            self.send(WorkerSaid(self.outbox.pop(0)))
        return self

    def give_up(self):
        """The worker's most urgent job is a search, and ends with nothing found."""
        (job_id, job), *_ = self.state.worker.running.values()
        assert isinstance(job.request, Solve)
        return self.send(WorkerSaid(json.dumps({"id": job_id, "result": pack(Solved("unknown", ()))})))

    def break_job(self, times=2):
        """The worker's most urgent job raises, and by default again when it is tried once more."""
        self.expects_errors = True
        for _ in range(times):
            (job_id, _), *_ = self.state.worker.running.values()
            self.send(WorkerSaid(json.dumps({"id": job_id, "error": "ZeroDivisionError"})))
        return self

    def requests(self):
        """All that the worker has been asked for, by the jobs' ids."""
        told = [json.loads(effect.text) for effect in self.effects if isinstance(effect, effects.TellWorker)]
        return {job["id"]: unpack(job["request"]) for message in told for job in message["start"]}

    def settle(self):
        """The frame is drawn, and the worker does all that it is asked, but for whole reviews."""
        self.wait(40).deliver()
        while self._has_quick_work():
            self.work().deliver()
        return self

    def _has_quick_work(self):
        kinds = set(map(type, self.state.worker.running))
        return self.jobs and self.jobs.is_busy and not kinds <= {ReviewGame, RateDecisions}

    def study(self, slices=10**9):
        """The worker goes on with its reviews, which take seconds."""
        self.settle()
        while slices and self.jobs and self.jobs.is_busy:
            self.jobs.work()
            self.deliver()
            slices -= 1
        return self

    # Looking

    @property
    def fragment(self):
        return self.history.visit.fragment

    def attribute(self, element_id, name):
        return self.painted.get(element_id, {}).get(name)

    def body(self, name):
        return self.attribute("body", f"data-{name}")

    def text(self, element_id):
        if element_id in self.regions:
            return Element(element_id, ["span", {}, *self.regions[element_id]]).text
        return self.attribute(element_id, "text") or ""

    @property
    def status(self):
        return f"{self.text('message')} {self.text('spoken')}".strip()

    def marked(self, name):
        """The cards and places that have an attribute, by card or else by pile."""
        return {
            each.get("data-card") or each.get("data-slot") or "<??>": each[name]
            for each in self.painted.values()
            if each.get(name) is not None
        }

    def piles(self):
        cards = sorted(
            (each["data-pile"], each["data-index"], each.get("data-card"))
            for each in self.painted.values()
            if "data-pile" in each
        )
        piles = {}
        for pile, _, card in cards:
            piles.setdefault(pile, []).append(card)
        return piles

    def spot(self, card):
        (element_id, *_) = (
            element_id for element_id, each in self.painted.items() if each.get("data-card") == card
        )
        return spot_of(self.state.table.frame, element_id)

    def elements(self, region=None):
        """Those of the open screen, or else of the panel."""
        region = region or ("dialog" if self.regions.get("dialog") else "notice")
        return [each for tree in self.regions.get(region, []) for each in Element(region, tree).walk()]

    def find(self, name):
        """A control by its id or its name."""
        (found, *_) = self.find_all(name)
        return found

    def find_all(self, name):
        return [
            each
            for each in self.elements()
            if each.attributes.get("id") == name or (each.tag == "button" and each.name == name)
        ]

    def buttons(self):
        return [each.name for each in self.elements() if each.tag == "button"]

    @property
    def panel(self):
        return " ".join(each.text for each in self.elements("notice") if each.tag in ("h2", "p"))

    def can(self, action):
        return self.attribute(action, "aria-disabled") == "false"

    def figures(self):
        self.open_screen("statistics")
        found = {
            each.attributes["data-stat"]: each.text
            for each in self.elements()
            if "data-stat" in each.attributes
        }
        self.send(Signal.CLOSE_SCREEN)
        return found

    def statistics(self):
        """Every variant's, from the stored games."""
        if self._counted[0] != self.storage.records:
            totals = {variant: done(summaries.statistics(self.profile, variant)) for variant in VARIANTS}
            self._counted = dict(self.storage.records), totals
        return self._counted[1]

    @property
    def position(self):
        return self.state.table.position

    @property
    def words(self):
        return self.state.preferences.words

    @property
    def record(self):
        return self.state.session.game.record

    # Acting

    def press(self, *actions):
        return self.send(*(Act(Action(action)) for action in actions))

    def take_offer(self):
        return self.send(self.page.offer)

    def open_screen(self, name):
        return self.send(Open(ScreenName(name)))

    def follow(self, game):
        self.history.write(Visit(link(game), is_added=True), is_new=True)
        return self.send(self.history.visit)

    def back(self):
        return self.send(self.history.go(-1))

    def forward(self):
        return self.send(self.history.go(1))

    def use(self, control, value=None):
        control = self.find(control) if isinstance(control, str) else control
        assert control.is_enabled
        value = control.attributes.get("value", "") if value is None else value
        return self.send(self.page.intent_of(control.region, int(control.attributes["data-on"]), value))

    def submit(self, field, text):
        (form,) = (
            each
            for each in self.elements()
            if each.tag == "form" and any(part.attributes.get("id") == field for part in each.walk())
        )
        return self.use(form, text)

    def keys(self, *keys, **details):
        for key in keys:
            self.send(*self.loop.read_key(Key(key, is_on_table=True, **details)) or ())
        return self

    def play(self, *moves):
        for move in moves:
            position = self.position
            self.send(Grab(Spot.base_of(position, move)), Drop(pile_taking(position, move)))
        return self

    def type(self, move):
        rivals = [
            each for each in self.position.moves() if (each.source, each.target) == (move.source, move.target)
        ]
        aim = ["End", *["ArrowUp"] * (move.size - 1)] if len(rivals) > 1 else []
        return self.keys(
            str((move.source + 1) % 10),
            *aim,
            "f" if move.target == FOUNDATION else str((move.target + 1) % 10),
        )

    def point_at(self, place):
        """A point on the strip of a card, given by its name or its spot."""
        rect = self.ruler.rect_of(self.spot(place) if isinstance(place, str) else place)
        return rect.x + 50, rect.y + 5

    def _run(self, intents):
        for intent in intents:
            self.send(intent)
        return self

    def _touch(self, point, is_mouse=True, **details):
        return Touch(1, point, self.device.ms, is_mouse, **details)

    def down(self, point, named=None, **details):
        frame = self.state.table.frame
        spots = [
            Spot(pile, depth) for pile, pieces in enumerate(frame.pieces) for depth in range(-1, len(pieces))
        ]
        under = [spot for spot in spots if self.ruler.rect_of(spot).holds(point)]
        spot = named or (under[-1] if under else None)
        is_fanned = bool(spot) and self.attribute(id_at(frame, spot), "data-fanned") is not None
        target = Target(spot, spot and self.ruler.rect_of(spot), is_fanned, named is not None)
        return self._run(self.gestures.down(self._touch(point, **details), target))

    def drag_to(self, point, **details):
        return self._run(self.gestures.move(self._touch(point, **details)))

    def hold(self):
        return self._run(self.gestures.hold())

    def up(self, point, **details):
        return self._run(self.gestures.up(self._touch(point, **details)))

    def click_at(self, point, **details):
        return self.down(point, **details).up(point, **details)

    def click(self, place, **details):
        """A deliberate click, well after any other."""
        return self.wait(600).click_at(self.point_at(place), **details)


def link(game):
    game = Opening(game) if isinstance(game, Position) else game
    return game if isinstance(game, str) else game.fragment()
