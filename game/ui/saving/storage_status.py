"""Whether the player's games, and the page itself, are safely kept, and what is said when they are not."""

from game.play.profile import Profile
from game.play.session import Session
from game.play.store.backend import DisconnectedError, FullError, StorageError
from game.play.store.store import Unsaved
from game.text.words import Words
from game.ui.core.device import Ability, Device
from game.ui.core.intents import Open
from game.ui.core.message import SILENCE, Message, Offer, Priority
from game.ui.core.names import ScreenName, Timer
from game.ui.core.outbox import Outbox
from game.ui.table.table import Layout

_SAVE_AGAIN_MS = 2000


def cause_of(words: Words, error: Exception | None) -> str:
    """Why the store refused, as the end of a sentence."""
    if isinstance(error, DisconnectedError):
        return words.storage_lost
    return words.storage_full if isinstance(error, FullError) else words.no_storage


class StorageStatus:
    def __init__(self, outbox: Outbox, profile: Profile, first_layout: Layout) -> None:
        self._outbox = outbox
        self._profile = profile
        self._first_layout = first_layout
        self.offline = "not_yet"
        self._troubles_told = 0
        self._has_checked_erasing = False

    @property
    def unsaved(self) -> str | None:
        """What is not saved, and why, as a key of the messages."""
        store = self._profile.store
        if store.unsaved is None:
            return None
        if isinstance(store.failure, DisconnectedError):
            return "disconnected"
        if isinstance(store.failure, FullError):
            return f"{store.unsaved.value}_full"
        return store.unsaved.value if isinstance(store.failure, StorageError) else "error"

    @property
    def is_game_saved(self) -> bool:
        return self._profile.store.unsaved is not Unsaved.EVERYTHING

    def keep_trying(self) -> None:
        """After a fault of ours, a save is tried again even if the player does nothing more."""
        if self.unsaved == "error" and not self._outbox.is_running(Timer.SAVE_AGAIN):
            self._outbox.start_timer(Timer.SAVE_AGAIN, _SAVE_AGAIN_MS)

    def note_offline(self, words: Words, offline: str) -> Message:
        self.offline = offline
        is_news = offline not in ("ready", "unsupported")
        return Message(words.offline_states[offline], Priority.AMBIENT) if is_news else SILENCE

    def new_troubles(self, words: Words) -> Message | None:
        """Each is told once."""
        troubles = self._profile.store.troubles
        news, self._troubles_told = troubles[self._troubles_told :], len(troubles)
        if not news:
            return None
        text = " ".join(words.storage_troubles[trouble.value] for trouble in news)
        return Message(text, Priority.ALERT, offer=Offer(words.export, Open(ScreenName.BACKUP)))

    def erasing_warning(
        self, session: Session, words: Words, device: Device, layout: Layout, is_cheering: bool
    ) -> Message:
        """Safari erases an unused site. That is said once, with something to lose, and never in mid-play.

        In another site's frame it keeps nothing, which is said at the start of each visit.
        """
        if self._has_checked_erasing:
            return SILENCE
        offer = Offer(words.erasing_offer, Open(ScreenName.BACKUP))
        if layout is self._first_layout and not device.can(Ability.OUTLAST_VISIT):
            self._has_checked_erasing = True
            return Message(words.framed, offer=offer)
        if self._profile.settings["erasing_told"]:
            return SILENCE
        record = session.game.record
        if record.started is None:
            previous = self._profile.game(record.previous)
            is_due = previous is not None and previous.started is not None
        else:
            is_due = is_cheering or layout is self._first_layout
        self._has_checked_erasing = is_due
        if not is_due or device.can(Ability.KEEP):
            return SILENCE
        self._profile.choose("erasing_told", True)
        return Message(words.erasing, offer=offer)
