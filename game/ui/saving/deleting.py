"""Deleting one past game, or all of them, from the statistics."""

from game.play.profile import Profile
from game.play.session import Session
from game.play.store.backend import StorageError
from game.text.words import Words
from game.ui.core.effects import Await
from game.ui.core.intents import Deleted, Open, ScreenMessage
from game.ui.core.names import ScreenName
from game.ui.core.screen_options import StatisticsOptions
from game.ui.core.screens import Screens
from game.ui.modes.stack import Modes
from game.ui.saving.storage_status import cause_of


def delete(session: Session, modes: Modes, screens: Screens, game_id: str | None, rows: int) -> Await:
    """``rows`` is how many games the history has in view."""
    record = session.game.record
    if game_id == record.id or (game_id is None and record.win):
        modes.leave_all()
        _leave(session)
    if screens.current and isinstance(options := screens.current.options, StatisticsOptions):
        skip = options.skip if game_id and rows > 1 else 0
        screens.open(Open(ScreenName.STATISTICS, StatisticsOptions(options.variant, options.level, skip)))
    return Await(_delete(session.profile, game_id))


def _leave(session: Session) -> None:
    """For the variant's own game, or if that is this one, for a new deal."""
    record = session.game.record
    session.switch_variant(record.variant)
    if session.game.record.id == record.id:
        session.new_game()


async def _delete(profile: Profile, game_id: str | None) -> Deleted:
    try:
        await (profile.store.delete_game(game_id) if game_id else profile.clear_statistics())
    except StorageError as error:
        return Deleted(game_id, error)
    return Deleted(game_id)


def outcome(words: Words, deleted: Deleted) -> ScreenMessage:
    if deleted.error:
        text = words.delete_failed(reason=cause_of(words, deleted.error))
        return ScreenMessage("statistics", text, is_fault=True)
    return ScreenMessage("statistics", words.deleted if deleted.game_id else words.cleared)
