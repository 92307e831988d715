"""Bad input and illegal moves. The rules word them in English already."""

from game.rules.errors import MESSAGES
from game.rules.moves import Refusal
from game.text.en.grammar import phrase


class EnglishErrors:
    errors = {kind: phrase(text) for kind, text in MESSAGES.items()}
    illegal_moves = {refusal: refusal.value for refusal in Refusal}
