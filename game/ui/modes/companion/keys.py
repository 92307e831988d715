"""What the keys tell the companion."""

from game.rules.cards import RANK_LETTERS, SUIT_LETTERS
from game.ui.core.commands import Command, CompanionCommand, JournalEntry, NameRank, NameSuit, Verb

NAMING_KEYS: dict[str, Command] = {
    **{letter: NameRank(rank) for rank, letter in enumerate(RANK_LETTERS.lower(), 1)},
    **dict.fromkeys("10", NameRank(10)),
    **{letter: NameSuit(suit) for suit, letter in enumerate(SUIT_LETTERS.lower())},
}
ENTERING_KEYS: dict[str, Command] = {
    **NAMING_KEYS,
    **dict.fromkeys(("Backspace", "Delete"), JournalEntry(Verb.ERASE)),
    **dict.fromkeys("+=", JournalEntry(Verb.FACE_DOWN, "1")),
    "-": JournalEntry(Verb.FACE_DOWN, "-1"),
    "PageUp": CompanionCommand.PILE_BEFORE,
    "PageDown": CompanionCommand.PILE_AFTER,
}
