"""What every change of the table brings with it, and the status line."""

from game.play.history import Frame
from game.rules.moves import FOUNDATION, Move
from game.text import sentences
from game.ui.effects import Buzz, Sound, StopWaiting, Wait
from game.ui.geometry import cascade_glides
from game.ui.intents import Signal
from game.ui.message import SILENCE, Message, Priority
from game.ui.mode import Reply
from game.ui.names import Cue, Timer, WorkerState
from game.ui.spots import Spot, can_lift, follow, pile_count, top_of
from game.ui.state import Advice, DeadEnd, Hand, Show, State

_AFTER_FRAME_MS = 30
_SLOWEST_GLIDE_MS = 500
_DEAL_GLIDES = 4
_DEAL_MS = 2000
_CHEER_GLIDES = 36


def say(state: State, message: Message) -> None:
    if message.priority >= state.message.priority:
        state.message = message


def hush(state: State) -> None:
    """The player has acted, so what was said before is stale."""
    state.message = SILENCE


def cue(state: State, event: Cue) -> None:
    if state.is_on("haptics"):
        state.effects.append(Buzz(event))
    if state.is_on("sound"):
        state.effects.append(Sound(event))


def interrupt(state: State) -> None:
    """End any press: dragged cards glide back."""
    state.interruptions += 1
    if state.hand.held:
        state.hand.held = state.hand.lit = None


def obey(state: State, reply: Reply) -> None:
    """Show what the mode has just done."""
    if state.mode.frame is not state.show.frame:
        arrive(state, reply.moves)
    spoken = reply.message.spoken
    say(state, _announcement(state, spoken) if reply.message.priority is Priority.MOVE else reply.message)
    if reply.cue:
        cue(state, reply.cue)
    if reply.then:
        state.follow_ups.append(reply.then)


def arrive(state: State, moves: tuple[Move, ...] = ()) -> None:
    """Put the mode's frame on the table. ``moves`` led there from the frame before, if any did."""
    before, start, frame = state.show, state.mode.opening.start, state.mode.frame
    is_dealt = start != before.start
    cascade, spoken = _trace(state, before.frame, moves)
    glides = _DEAL_GLIDES if is_dealt else cascade_glides(len(cascade))
    still_ms = state.device.steady_ms() + int(glides * _SLOWEST_GLIDE_MS)
    state.show = Show(start, frame, cascade, max(still_ms, before.still_ms))
    state.revision += 1
    state.interruptions += 1
    state.hand = Hand()
    place_focus(state, state.focus if is_dealt else follow(state.focus, before.frame, frame))
    _carry_verdicts(state, before.frame if moves else None)
    state.message = _announcement(state, state.mode.title(state.words) if is_dealt else spoken)
    state.is_settled, state.is_dealing = False, is_dealt
    state.effects.append(Wait(Timer.SETTLE, _AFTER_FRAME_MS))
    if is_dealt:
        state.effects.append(Wait(Timer.DEALT, _DEAL_MS))
    if state.worker.state is WorkerState.FAILED and state.mode.jobs():
        state.follow_ups.append(Signal.START_WORKER)
    if before.frame.position.is_won:
        calm(state)
    if moves:
        cue(state, Cue.FOUNDATION if moves[0].target == FOUNDATION else Cue.MOVE)
    if moves and frame.position.is_won and state.is_in_game:
        state.is_celebrating = True
        state.effects.append(Wait(Timer.CHEER, glides=glides))


def _trace(state: State, frame: Frame, moves: tuple[Move, ...]) -> tuple[tuple[int, ...], str]:
    """The piece that each move carries, and the moves in words, unless they end the game."""
    pieces, said, is_won = [], [], state.mode.frame.position.is_won
    for index, move in enumerate(moves):
        frame = frame.play(moves[index - 1]) if index else frame
        pieces.append(frame.pieces[move.source][-move.size])
        if not is_won:
            said.append(sentences.move_made(state.words, frame.position, move))
    return tuple(pieces), " ".join(said)


def _announcement(state: State, spoken: str) -> Message:
    if state.is_in_game and state.session.game.finishing_line:
        spoken = f"{spoken} {state.words.finish_ready}"
    return Message(priority=Priority.MOVE, spoken=spoken) if spoken else SILENCE


def _carry_verdicts(state: State, moved_from: Frame | None) -> None:
    """No move leads out of a lost position, or out of a dead end."""
    earlier = state.knowledge.verdict(moved_from.position) if moved_from and state.is_in_game else None
    state.advice = Advice()
    state.advice.was_winnable = earlier == "won"
    if earlier == "lost":
        state.knowledge.learn(state.position, "lost")
    if not (moved_from and state.dead_end.is_stuck):
        state.dead_end = DeadEnd()


def place_focus(state: State, spot: Spot) -> None:
    """The focus rests on a card that can be lifted, or else on the top of that card's pile."""
    position = state.position
    top = top_of(position, min(spot.pile, pile_count(position) - 1))
    state.focus = spot if top.pile == spot.pile and spot <= top and can_lift(position, spot) else top


def cheer(state: State) -> None:
    cue(state, Cue.WIN)
    state.is_cheering = True
    state.effects.append(Wait(Timer.CALM, glides=_CHEER_GLIDES))


def calm(state: State) -> None:
    state.is_cheering = state.is_celebrating = False
    state.effects += [StopWaiting(Timer.CHEER), StopWaiting(Timer.CALM)]


def catch_up(state: State) -> bool:
    """Take up what another tab did to the game. Tells whether the table in view has changed."""
    if not (state.session.sync() and state.is_in_game):
        return False
    arrive(state)
    say(state, Message(state.words.other_tab, Priority.ALERT))
    return True
