"""Between the table and the mode in view: input on the cards one way, and the mode's replies the other."""

from typing import assert_never

from game.play.session import Elsewhere, Session
from game.rules.moves import FOUNDATION, Move
from game.text import sentences
from game.text.words import Words
from game.ui.core import intents
from game.ui.core.message import SILENCE, Message, Priority
from game.ui.core.names import Action, Cue
from game.ui.core.outbox import Outbox
from game.ui.core.status import Status
from game.ui.modes.mode import Mode, Reply
from game.ui.modes.stack import Modes
from game.ui.table import keyboard, selection
from game.ui.table.selection import Pick
from game.ui.table.table import Table


def pick(
    table: Table, mode: Mode, status: Status, words: Words, hinted: Move | None, intent: intents.CardIntent
) -> Move | Reply:
    """Gives the move that the player means, or else all that the mode has to say."""
    status.clear()
    table.stop_celebrating()
    if isinstance(intent, intents.Activate | intents.NamePile):
        table.end_press()
    reply = None
    if isinstance(intent, intents.Tap | intents.Activate):
        reply = mode.pick(intent.spot if isinstance(intent, intents.Tap) else table.focus, words)
    if reply := reply or mode.touch(words):
        return reply
    picked = _meaning(table, words, hinted, intent)
    table.apply(picked)
    return picked.move or Reply(message=picked.message, cue=Cue.REFUSAL if picked.is_refused else None)


def _meaning(table: Table, words: Words, hinted: Move | None, intent: intents.CardIntent) -> Pick:
    position, selected = table.position, table.selection
    match intent:
        case intents.Tap(spot):
            return selection.tap(words, position, selected, spot, hinted)
        case intents.SendUp(spot):
            return selection.send_up(words, position, selected, spot)
        case intents.Grab(spot):
            return selection.grab(words, position, selected, spot)
        case intents.Drop(pile):
            return selection.drop(words, position, selected, pile)
        case intents.Activate():
            return keyboard.activate(words, position, selected, table.focus, hinted)
        case intents.NamePile(target):
            return keyboard.name_pile(words, position, selected, table.focus, target)
        case intents.Play(listed_for, move):
            return Pick(move=move if listed_for == position else None)
        case _:
            assert_never(intent)


def move_focus(table: Table, status: Status, intent: intents.MoveFocus) -> None:
    if intent.across and table.selection.source is not None:
        status.clear()
    table.apply(keyboard.move_focus(table.position, table.selection, table.focus, intent.across, intent.down))


def catch_up(session: Session, modes: Modes, words: Words) -> Reply | None:
    """Take up what another tab did to the game. If that changes the table, input meant for it is dropped."""
    change = session.sync()
    if change is Elsewhere.DELETED and modes.is_in_game:
        return Reply(message=Message(words.deleted_in_other_tab, Priority.ALERT))
    has_changed = (change and modes.is_in_game) or modes.top.catch_up()
    return Reply(message=Message(words.other_tab, Priority.ALERT)) if has_changed else None


def show(table: Table, modes: Modes, status: Status, outbox: Outbox, words: Words, reply: Reply) -> None:
    """Put the mode's frame on the table if it is not there, and pass its reply on."""
    mode, message = modes.top, reply.message
    if mode.frame is not table.frame:
        _change_table(table, modes, status, words, reply.moves)
    status.say(_announcement(modes, words, message.spoken) if message.priority is Priority.MOVE else message)
    if reply.cue:
        status.cue(reply.cue)
    if reply.then:
        outbox.follow_with(reply.then)


def _change_table(table: Table, modes: Modes, status: Status, words: Words, moves: tuple[Move, ...]) -> None:
    mode = modes.top
    table.show(mode.opening.start, mode.frame, moves)
    if table.is_dealing:
        spoken = [mode.title(words)]
    elif table.position.is_won:
        spoken = []
    else:
        spoken = [sentences.move_made(words, frame.position, move) for frame, move in table.layout.moves]
    status.clear()
    status.say(_announcement(modes, words, " ".join(spoken)))
    if moves:
        status.cue(Cue.FOUNDATION if moves[0].target == FOUNDATION else Cue.MOVE)
    if moves and table.position.is_won and modes.is_in_game:
        table.celebrate()


def _announcement(modes: Modes, words: Words, spoken: str) -> Message:
    """For screen readers."""
    if modes.is_in_game and modes.allows(Action.FINISH):
        spoken = f"{spoken} {words.finish_ready}"
    return Message(priority=Priority.MOVE, spoken=spoken) if spoken else SILENCE
