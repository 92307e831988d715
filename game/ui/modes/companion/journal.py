"""All that the player has told the companion, step by step: undo, redo and saving in one mechanism."""

from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from game.coach.sight import Sight
from game.play.profile import Profile
from game.play.store.schema import Json
from game.play.tree import ROOT, Tree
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


class _Placed(NamedTuple):
    entry: JournalEntry
    place: Spot
    """Where the player was pointing."""


def _aimed(mirror: Mirror, place: Spot) -> Mirror:
    return mirror.at(place) if mirror.is_entering and place != mirror.place else mirror


def _advance(mirror: Mirror, step: _Placed) -> Mirror:
    if (result := after(_aimed(mirror, step.place), step.entry)) is None:
        raise ValueError("that does not apply to the table as it is")
    return result


class Journal:
    """Its tree begins with the step that laid the first table, which undo does not take back."""

    def __init__(self, profile: Profile, variant: Variant) -> None:
        """``variant`` is on offer if nothing is stored."""
        self._profile = profile
        self._variant = variant
        self._note: Json | None = None
        """As this tab last read or wrote it."""
        self._edits = 0
        self._begin([])
        self.catch_up()

    def _begin(self, steps: list[_Placed]) -> None:
        self._tree = Tree(Mirror.blank(self._variant), _advance)
        for step in steps or [_Placed(JournalEntry(Verb.VARIANT, self._variant.id), Spot(0, -1))]:
            self._tree.play(step)
        self.mirror = self._tree.state

    def _steps(self, end: int | None = None) -> list[_Placed]:
        return [self._tree.nodes[node].step for node in self._tree.path(end)]

    @property
    def can_undo(self) -> bool:
        return self._tree.nodes[self._tree.cursor].parent != ROOT

    @property
    def can_redo(self) -> bool:
        return self._tree.can_redo

    def take(self, entry: JournalEntry) -> bool:
        """Tells whether the entry applied."""
        is_taken = self._push(entry)
        if is_taken:
            self._save()
        return is_taken

    def undo(self) -> None:
        place = self._tree.nodes[self._tree.cursor].step.place
        self._tree.undo()
        self.mirror = self._tree.state
        self.point_at(place)

    def redo(self) -> None:
        self._tree.redo()
        self.mirror = self._tree.state
        self._save()

    def point_at(self, place: Spot) -> None:
        self.mirror = _aimed(self.mirror, place)
        self._save()

    def _push(self, entry: JournalEntry) -> bool:
        if after(self.mirror, entry) is None:
            return False
        step = _Placed(entry, self.mirror.place)
        if not entry.begins_a_table:
            self._tree.play(step)
            self.mirror = self._tree.state
            return True
        steps = self._steps()
        if self.mirror.phase is Phase.CHOOSING:  # A table that is still blank is simply replaced.
            self._begin([*steps[:-1], steps[-1]._replace(entry=entry)])
        else:  # Undo reaches the table before a new one, and no further.
            last_table = max(index for index, each in enumerate(steps) if each.entry.begins_a_table)
            self._begin([steps[last_table]._replace(place=Spot(0, -1)), *steps[last_table + 1 :], step])
        return True

    def _save(self) -> None:
        self._edits += 1
        self._note = {
            "steps": [[*entry, *place] for entry, place in self._steps(self._tree.place.end)],
            "cursor": len(self._tree.path()) - 1,
            "place": list(self.mirror.place),
            "edits": self._edits,
        }
        self._profile.note(_NOTES, _KEY, self._note)

    def catch_up(self) -> bool:
        """Take up another tab's entries, and tell whether there were any.

        A note with fewer edits was written by a tab that had yet to hear of this one's, which stand.
        Of a damaged note, the good steps are kept.
        """
        note = self._profile.notes(_NOTES).get(_KEY)
        if note is None or note == self._note:
            return False
        self._note = note
        with suppress(ValueError, TypeError, KeyError, OverflowError, AttributeError):
            if (edits := int(note.get("edits", self._edits))) < self._edits:
                self._save()
                return False
            self._edits = edits
            self._read(note)
        return True

    def _read(self, note: Json) -> None:
        self._begin([])
        for verb, detail, *place in note["steps"][:_MOST_READ]:
            self.mirror = _aimed(self.mirror, Spot(*map(int, place)))
            if not self._push(JournalEntry(Verb(verb), str(detail))):
                return
        path = self._tree.path()
        self._tree.go_to(path[min(max(int(note["cursor"]), 0), len(path) - 1)])
        self.mirror = self._tree.state
        self.mirror = _aimed(self.mirror, Spot(*map(int, note["place"])))
