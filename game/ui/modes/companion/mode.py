"""The mode itself. It saves to the profile's notes, and nothing of it is counted."""

from game.coach.sight import Sight
from game.play.frame import Frame
from game.play.links import COMPANION_FRAGMENT, Opening
from game.play.profile import Profile
from game.rules.cards import make_card, rank_of
from game.rules.finish import finishing_line
from game.rules.moves import Move, line_text
from game.rules.variants import Variant
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import Plans, plan_arrows
from game.ui.core.commands import Command, CompanionCommand, JournalEntry, NameRank, NameSuit, Verb
from game.ui.core.intents import Intent, Signal, Tell
from game.ui.core.message import SILENCE, Message, Priority
from game.ui.core.names import Action, ModeName
from game.ui.core.spots import Spot, can_lift, top_of
from game.ui.modes.companion import panels
from game.ui.modes.companion.journal import Journal
from game.ui.modes.companion.keys import ENTERING_KEYS, NAMING_KEYS
from game.ui.modes.companion.mirror import Mirror, Phase
from game.ui.modes.mode import Mode, Reply
from game.ui.table.arrows import Arrow
from game.ui.widgets.components import Panel
from game.ui.work.job import Jobs
from game.worker.requests import CoachPlan


class CompanionMode(Mode):
    name = ModeName.COMPANION

    def __init__(self, profile: Profile, variant: Variant, position: str | None) -> None:
        self._journal = Journal(profile, variant)
        if position:
            sight = Sight.parse(position)
            if not (self._mirror.is_playable and self._mirror.sight == sight):
                self._journal.take(JournalEntry(Verb.POSITION, str(sight)))
        self._plans = Plans()
        self._rank: int | None = None
        """Of the card that is being named."""

    @property
    def _mirror(self) -> Mirror:
        return self._journal.mirror

    @property
    def _is_advised(self) -> bool:
        return self._mirror.is_playable and not self.frame.position.is_won

    @property
    def _plan(self) -> CoachPlan | None:
        return self._plans.of(self.frame.position) if self._is_advised else None

    # What it shows

    @property
    def opening(self) -> Opening:
        """The same for all of a variant's tables, or each entered card would be dealt as a new game."""
        return Opening(Mirror.blank(self.frame.position.variant).frame.position)

    @property
    def frame(self) -> Frame:
        return self._mirror.frame

    @property
    def is_playable(self) -> bool:
        return self._mirror.is_playable

    def line(self) -> list[Move]:
        return []

    def title(self, words: Words) -> str:
        return words.companion

    def fragment(self) -> str:
        return COMPANION_FRAGMENT

    def caption(self, words: Words) -> Message:
        """The panel shows it all, so this is for screen readers."""
        mirror, plan = self._mirror, self._plan
        if mirror.phase is Phase.CHOOSING:
            said = [words.companion_about]
        elif not mirror.is_playable:
            said = [sentences.joined(*panels.request(words, mirror))]
        elif plan:
            said = [*panels.advice(words, mirror, plan), panels.chance(words, plan)]
        else:
            said = [words.companion_won] if self.frame.position.is_won else []
        return Message(priority=Priority.CAPTION, spoken=" ".join(said)) if said else SILENCE

    def panel(self, words: Words) -> Panel:
        mirror = self._mirror
        if mirror.phase is Phase.CHOOSING:
            return panels.choosing(words, mirror)
        if mirror.is_entering:
            return panels.entering(words, mirror, self._rank)
        if mirror.turning is not None:
            return panels.turning(words, mirror, self._rank)
        return panels.playing(words, mirror, self._plan) if self._is_advised else panels.finished(words)

    def arrows(self) -> tuple[Arrow, ...]:
        return plan_arrows(self.frame, plan.moves) if (plan := self._plan) else ()

    def asked_about(self) -> Spot | None:
        mirror = self._mirror
        if mirror.turning is not None:
            return top_of(self.frame.position, mirror.turning)
        return mirror.place if mirror.is_entering and mirror.candidates() else None

    # What it allows and wants

    def allows(self, action: Action) -> bool:
        match action:
            case Action.UNDO:
                return self._journal.can_undo
            case Action.REDO:
                return self._journal.can_redo
            case Action.RESTART:
                return self._mirror.phase is not Phase.CHOOSING
            case Action.FINISH:
                return self._is_advised and finishing_line(self.frame.position) is not None
        return action is Action.HINT and self._is_advised

    def jobs(self) -> Jobs:
        return self._plans.jobs(self.frame.position) if self._is_advised else []

    def typed(self, key: str) -> Intent | None:
        mirror = self._mirror
        keys = ENTERING_KEYS if mirror.is_entering else NAMING_KEYS if mirror.turning is not None else {}
        return Tell(keys[key]) if key in keys else None

    # What changes it

    def act(self, action: Action, words: Words) -> Reply:
        self._rank = None
        match action:
            case Action.UNDO:
                self._journal.undo()
            case Action.REDO:
                self._journal.redo()
            case Action.RESTART:
                self._journal.take(JournalEntry(Verb.VARIANT, self.frame.position.variant.id))
            case Action.FINISH:
                return self._make(*finishing_line(self.frame.position) or ())
            case Action.HINT:
                step, _ = panels.advice(words, self._mirror, self._plan)
                return Reply(message=Message(step) if self._plan else SILENCE, then=Signal.START_WORKER)
        return Reply()

    def catch_up(self) -> bool:
        has_changed = self._journal.catch_up()
        if has_changed:
            self._rank = None
        return has_changed

    def pick(self, spot: Spot | None, words: Words) -> Reply | None:
        """A tap chooses a pile to go on with, and in that pile, or in a new deal, a card to correct."""
        mirror = self._mirror
        if not mirror.is_entering:
            return None
        is_new_deal, place = mirror.phase is Phase.DEALING, mirror.place
        if spot is None or spot == place or (is_new_deal and spot.pile >= len(mirror.sight.columns)):
            self._point_at(Spot(place.pile, -1))
        elif can_lift(self.frame.position, spot) and (is_new_deal or spot.pile == place.pile):
            self._point_at(spot)
        else:
            self._point_at(Spot(spot.pile, -1))
        return Reply()

    def touch(self, words: Words) -> Reply | None:
        mirror = self._mirror
        if mirror.is_playable:
            return None
        return Reply(
            message=Message(
                words.companion_enter_first if mirror.turning is None else words.companion_name_first
            )
        )

    def move(self, move: Move, words: Words) -> Reply:
        return self._make(move)

    def tell(self, command: Command, words: Words) -> Reply:
        mirror = self._mirror
        match command:
            case NameRank(rank) if rank in map(rank_of, mirror.candidates()):
                self._rank = rank
            case NameRank(rank) if mirror.candidates():
                self._rank = None
                return Reply(message=Message(words.companion_rank_used(card=make_card(rank, 0))))
            case NameSuit(suit) if self._rank:
                return self._enter(make_card(self._rank, suit), words)
            case JournalEntry(Verb.CARD, card):
                return self._enter(int(card), words)
            case JournalEntry():
                self._rank = None
                self._journal.take(command)
            case CompanionCommand.PILE_BEFORE | CompanionCommand.PILE_AFTER if (
                mirror.phase is Phase.ARRANGING
            ):
                columns, step = len(mirror.sight.columns), 1 if command is CompanionCommand.PILE_AFTER else -1
                self._point_at(Spot((min(mirror.place.pile, columns) + step) % (columns + 1), -1))
            case CompanionCommand.MAKE_THE_MOVE if (plan := self._plan) and plan.moves:
                return self._make(plan.moves[0])
        return Reply()

    def _point_at(self, place: Spot) -> None:
        self._rank = None
        self._journal.point_at(place)

    def _enter(self, card: int, words: Words) -> Reply:
        if not self._journal.take(JournalEntry(Verb.CARD, str(card))):
            return Reply(message=Message(words.companion_used(card=card)))
        self._rank = None
        name = words.companion_card(card=card)
        if self._is_advised:  # The advice follows when the coach has it, and must not be held back.
            return Reply(message=Message(priority=Priority.MOVE, spoken=name))
        return Reply(message=Message(spoken=f"{name}. {self.caption(words).spoken}"))

    def _make(self, *moves: Move) -> Reply:
        if plan := self._plan:
            self._plans.hold_to(self.frame.position, plan)
        return Reply(moves if self._journal.take(JournalEntry(Verb.MOVES, line_text(moves))) else ())
