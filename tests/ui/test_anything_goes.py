"""Every intent in every mode, in any order, with the worker's answers late or never."""

from collections import Counter
from typing import get_args, get_origin

from hypothesis import settings
from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from game.coach.sight import Sight
from game.play.links import Link
from game.play.settings import OPTIONS
from game.play.store.backend import MemoryFile
from game.ui.core import intents
from game.ui.core.commands import PuzzleCommand, ReplayCommand, ReviewCommand, Seek
from game.ui.core.intents import Intent, Recovery, Signal
from game.ui.core.names import Action, ModeName, ScreenName
from game.ui.core.spots import Spot, pile_count, pile_taking, top_of
from tests.games import NEARLY_WON, SHUTTLE, TRAP
from tests.ui.games import CHOICE, DEAL, LINE, TO_FINISH, losing_game, shows
from tests.ui.world import Tab, link

OPENINGS = [DEAL, DEAL._replace(moves=tuple(TO_FINISH[:-1])), DEAL._replace(moves=tuple(LINE))]
LINKS = [
    *map(link, [*OPENINGS, TRAP, NEARLY_WON, SHUTTLE, CHOICE]),
    *(opening.fragment() + "&watch=1" for opening in OPENINGS),
    *("", "#variant=russian", "#deal=0", "#screen=statistics", "#daily=2026-12-25", "#lang=ru"),
    "#puzzle=2",
]
ENTRANCES = [
    intents.OpenTutorial(),
    *map(intents.Watch, OPENINGS),
    *map(intents.OpenPuzzle, [None, "1", "twins", "kings-2", "none"]),
    *map(intents.OpenCompanion, [None, str(Sight.of(DEAL.start)), str(Sight.of(CHOICE))]),
]
MOVING = (intents.Tap, intents.SendUp, intents.Drop, intents.Activate, intents.NamePile, intents.Play)
CHOOSING = (*get_args(intents.GameIntent), intents.Fetched, intents.Import, intents.Delete)
picks = some.integers(0, 999)

seen = Counter()


def pick(options, number):
    options = list(options)
    return options[number % len(options)]


class WatchedTab(Tab):
    """Checks the two promises around every single intent, whoever sent it."""

    def _results(self):
        """What the statistics are made from. A streak also ends, and a review comes, at other times."""
        return {
            variant: totals._replace(
                streak=0,
                best_streak=0,
                recent=[each._replace(accuracy=None, mistakes={}) for each in totals.recent],
            )
            for variant, totals in self.statistics().items()
        }

    def _game(self):
        record = self.record
        return record.id, record.tree, record.bookmark.place, record.win, record.started

    def __init__(self, *given, **named):
        super().__init__(*given, **named)
        self._route, self.controller._route = self.controller._route, self._watch

    def _watch(self, intent):
        modes = self.state.modes
        mode, results, game, ms = modes.top.name, self._results(), self._game(), self.record.ms
        self._route(intent)
        seen.update([type(intent), mode])
        is_own_move = isinstance(intent, MOVING) or intent == intents.Act(Action.FINISH)
        if self._results() != results and not isinstance(intent, intents.Delete):
            assert mode is ModeName.GAME and is_own_move, intent
            seen["counted"] += 1
        if mode is not ModeName.GAME and not (
            isinstance(intent, CHOOSING) or intent == intents.Act(Action.NEW)
        ):
            assert (self._game(), self.record.ms) == (game, ms), intent
            seen["left"] += modes.is_in_game


class Anything(RuleBasedStateMachine):
    @initialize(fragment=some.sampled_from(LINKS), has_worker=some.booleans())
    def start(self, fragment, has_worker):
        self.tab = WatchedTab(fragment, has_worker=has_worker)

    def spot(self, number):
        position = self.tab.position
        top = top_of(position, number % pile_count(position))
        return Spot(top.pile, pick(range(top.depth, -2, -1), number // 18))

    @rule(number=picks, times=some.integers(1, 3))
    def make_legal_moves(self, number, times):
        for _ in range(times):
            position = self.tab.position
            if self.tab.state.modes.top.is_playable and (moves := position.moves()):
                move = pick(moves, number)
                ways = [
                    [intents.Play(position, move)],
                    [intents.Grab(Spot.base_of(position, move)), intents.Drop(pile_taking(position, move))],
                ]
                self.tab.send(*pick(ways, number // 7))

    @rule(kind=some.sampled_from([intents.Tap, intents.SendUp, intents.Grab, intents.Look]), number=picks)
    def touch(self, kind, number):
        self.tab.send(kind(self.spot(number)))

    @rule(
        keys=some.lists(
            some.sampled_from([*"1234567f", "Enter", "ArrowUp", "ArrowLeft", "ArrowRight", "Escape"]),
            max_size=4,
        )
    )
    def type(self, keys):
        self.tab.keys(*keys)

    @rule(actions=some.lists(some.sampled_from(Action), min_size=1, max_size=3))
    def act(self, actions):
        self.tab.press(*actions)

    @rule(signal=some.sampled_from([*Signal, *Recovery]))
    def signal(self, signal):
        self.tab.send(signal)

    @rule(entrance=some.sampled_from(ENTRANCES))
    def enter(self, entrance):
        self.tab.send(entrance)

    @rule(screen=some.sampled_from([None, None, None, *ScreenName]), number=picks)
    def use_a_control(self, screen, number):
        tab = self.tab.open_screen(screen) if screen else self.tab
        if controls := [each for each in tab.elements() if "data-on" in each.attributes and each.is_enabled]:
            control = pick(controls, number)
            is_free = control.tag == "form" or control.attributes.get("type") == "range"
            tab.use(control, str(number % 90) if is_free else None)

    @rule(number=picks)
    def anything_else(self, number):
        tab, name = self.tab, pick(OPTIONS, number)
        choices = [
            intents.Choose(name, pick(OPTIONS[name], number // 16)),
            intents.Choose("warn", True),
            intents.Follow(Link(pick(OPENINGS, number))),
            intents.SwitchVariant("russian"),
            intents.OpenDaily("yukon"),
            intents.Resume(tab.record.id),
            intents.Revisit(
                tab.record.id, pick([ModeName.GAME, ModeName.REPLAY, ModeName.REVIEW], number // 16)
            ),
            intents.TakeOver(pick(OPENINGS, number // 16), continues=True),
            intents.Tell(pick([Seek(3), *ReplayCommand, *ReviewCommand, *PuzzleCommand], number // 16)),
            intents.VisibilityChanged(bool(number // 16 % 3)),
            intents.OfflineChanged("installed"),
            intents.ScreenMessage("share", "Copied."),
            intents.Copy("share", "text"),
            intents.Import(MemoryFile(b"{}")),
            intents.Delete(pick([None, tab.record.id], number // 16)),
            intents.DealAt("medium"),
        ]
        tab.send(pick(choices, number))

    @rule(number=picks)
    def browse(self, number):
        tab, index = self.tab, self.tab.history.index
        ways = [lambda: tab.follow(pick(LINKS, number // 4))]
        ways += [tab.back] if index else []
        ways += [tab.forward] if index + 1 < len(tab.history.entries) else []
        pick(ways, number)()

    @rule(ms=some.sampled_from([40, 1200, 3000, 21_000]))
    def wait(self, ms):
        self.tab.wait(ms)

    @rule(way=some.sampled_from([Tab.work, Tab.deliver, Tab.settle, lambda tab: tab.study(slices=20)]))
    def worker(self, way):
        way(self.tab)

    @invariant()
    def the_table_shows_the_mode_in_front(self):
        tab, state = self.tab, self.tab.state
        assert shows(tab, state.modes.top.frame.position) and tab.body("mode") == state.modes.top.name
        if state.modes.is_in_game:
            assert shows(tab, tab.record.replayed().frame.position)
        if hint := tab.body("hint"):
            assert hint in map(str, tab.position.moves())
        assert len(tab.marked("tabindex")) == 1
        assert tab.history.visit.entry.depth == len(state.modes.stack) - 1 + len(state.screens.stack)


def test_only_own_moves_count_and_leaving_a_mode_restores_the_game():
    run_state_machine_as_test(Anything, settings=settings(max_examples=60, stateful_step_count=50))
    machine = Anything()  # Chance may pass the rarer intents by, so each is also sent in turn.
    machine.start("", has_worker=True)
    for number in range(32):
        machine.anything_else(number)
        machine.the_table_shows_the_mode_in_front()
    machine.tab.open_screen("backup").use("export").use("pass-copy")
    machine.tab.send(intents.Import(MemoryFile(machine.tab.state.backup.file.getvalue().encode())))
    WatchedTab(losing_game()[0]).press("rewind").settle().press("show").settle()
    WatchedTab(losing_game()[0]).press("review")
    kinds = {get_origin(kind) or kind for kind in get_args(Intent)}
    assert {*kinds, *ModeName, "counted", "left"} - set(+seen) == set()
