"""The attempts of a game that its review shows, and what each is called."""

from game.coach.review.report import Report
from game.play.move_tree import Line, MoveTree
from game.play.tree import ROOT
from game.rules.moves import Move
from game.text.words import Words

_LEAST_OWN_MOVES = 5
"""A shorter way back is a second thought, not another attempt."""


def attempts_of(tree: MoveTree, main: tuple[Move, ...]) -> list[Line]:
    """First try first. The main one may run on past the tree, by an auto-finish that was not pressed."""
    lines = tree.lines(tree.find(main)[0], _LEAST_OWN_MOVES)
    if not any(line.moves for line in lines):
        lines = tree.lines(ROOT)
    return [line._replace(moves=main) if line.is_main else line for line in lines]


def attempt_title(words: Words, attempts: list[Line], attempt: Line) -> str:
    if len(attempts) == 1:
        return words.attempt_only
    number = attempts.index(attempt) + 1
    return words.attempt_ordinals.get(number) or words.attempt_numbered(number=number)


def attempt_ending(words: Words, attempt: Line, report: Report, is_won: bool) -> str:
    loss, length = report.loss, words.move_count(count=len(attempt.moves))
    if loss and loss.number:
        return (words.attempt_lost if loss.is_exact else words.attempt_lost_by)(number=loss.number)
    if attempt.is_main:
        return (words.attempt_won if is_won else words.attempt_in_play)(length=length)
    return words.attempt_left(length=length)
