"""All that the player has told the companion, step by step: undo, redo and saving in one mechanism."""

from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from game.coach.sight import Sight
from game.play.profile import Profile
from game.play.store.schema import Json
from game.rules.moves import parse_line
from game.rules.variants import Variant, parse_variant
from game.ui.core.commands import JournalEntry, Verb
from game.ui.core.spots import Spot
from game.ui.modes.companion.mirror import Mirror, Phase

_NOTES, _KEY = "companion", "table"
_MOST_READ = 10_000
"""Steps. No table takes so many, but a file may claim to."""


def after(mirror: Mirror, step: JournalEntry) -> Mirror | None:
    """None if the step does not apply."""
    with suppress(ValueError):
        match step.verb:
            case Verb.VARIANT:
                return Mirror.blank(parse_variant(step.detail))
            case Verb.POSITION:
                return Mirror.of(Sight.parse(step.detail))
            case Verb.DEAL:
                return mirror.begin(Phase.DEALING)
            case Verb.ARRANGE:
                return mirror.begin(Phase.ARRANGING)
            case Verb.CARD:
                return mirror.enter(int(step.detail))
            case Verb.ERASE:
                return mirror.erase()
            case Verb.FACE_DOWN:
                return mirror.with_face_down(int(step.detail))
            case Verb.START:
                return mirror.start()
            case Verb.MOVES:
                return reduce(Mirror.play, parse_line(step.detail), mirror)
    return None


class _Stop(NamedTuple):
    step: JournalEntry
    place: Spot
    """Where the player was pointing."""
    mirror: Mirror
    """What came of it."""


class Journal:
    def __init__(self, profile: Profile, variant: Variant) -> None:
        """``variant`` is on offer if nothing is stored. Of a damaged note, the good steps are kept."""
        self._profile = profile
        self.mirror = Mirror.blank(variant)
        self._entries = [_Stop(JournalEntry(Verb.VARIANT, variant.id), self.mirror.place, self.mirror)]
        self._cursor = 0
        with suppress(ValueError, TypeError, KeyError, OverflowError):
            self._read(profile.notes(_NOTES)[_KEY])

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._entries) - 1

    def take(self, step: JournalEntry) -> bool:
        """Tells whether the step applied."""
        is_taken = self._push(step)
        if is_taken:
            self._save()
        return is_taken

    def undo(self) -> None:
        place = self._entries[self._cursor].place
        self._go_to(self._cursor - 1)
        self.point_at(place)

    def redo(self) -> None:
        self._go_to(self._cursor + 1)
        self._save()

    def point_at(self, place: Spot) -> None:
        self._aim(place)
        self._save()

    def _aim(self, place: Spot) -> None:
        if self.mirror.is_entering:
            self.mirror = self.mirror.at(place)

    def _go_to(self, cursor: int) -> None:
        self._cursor, self.mirror = cursor, self._entries[cursor].mirror

    def _push(self, step: JournalEntry) -> bool:
        mirror = after(self.mirror, step)
        if mirror is None:
            return False
        kept = self._entries[: self._cursor + 1]
        if step.begins_a_table and self.mirror.phase is Phase.CHOOSING:
            entry = kept.pop()._replace(step=step, mirror=mirror)
        else:
            entry = _Stop(step, self.mirror.place, mirror)
            if step.begins_a_table:  # Undo reaches the table before a new one, and no further.
                del kept[: max(index for index, each in enumerate(kept) if each.step.begins_a_table)]
        self._entries = [*kept, entry]
        self._go_to(len(kept))
        return True

    def _save(self) -> None:
        steps = [[*entry.step, *entry.place] for entry in self._entries]
        note = {"steps": steps, "cursor": self._cursor, "place": list(self.mirror.place)}
        self._profile.note(_NOTES, _KEY, note)

    def _read(self, note: Json) -> None:
        for verb, detail, *place in note["steps"][:_MOST_READ]:
            self._aim(Spot(*map(int, place)))
            if not self._push(JournalEntry(Verb(verb), str(detail))):
                return
        self._go_to(min(max(int(note["cursor"]), 0), self._cursor))
        self._aim(Spot(*map(int, note["place"])))
