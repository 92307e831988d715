"""Export, import and deleting: work on the whole store, which goes on while the page answers."""

from collections.abc import Awaitable

from game.play.deleting import clear_statistics, delete_game
from game.play.store.backend import File, StorageError
from game.play.store.exporting import Exported, export
from game.play.store.importing import Imported, import_file
from game.play.store.tasks import CancelledError, Chore
from game.rules.errors import InputError
from game.text import sentences
from game.ui import intents
from game.ui.controller import games, keeping, table
from game.ui.effects import Await, HandOver
from game.ui.intents import Open, Report, Signal
from game.ui.lookups import Listing, Past
from game.ui.message import Message, Priority
from game.ui.names import ScreenName, Way
from game.ui.state import State


def handle(state: State, intent: intents.StoreIntent | Signal) -> None:
    backup = state.backup
    match intent:
        case Signal.EXPORT if not backup.chore:
            _export(state)
        case intents.Import(file) if not backup.chore:
            _import(state, file)
        case Signal.CANCEL_TRANSFER if backup.chore:
            backup.chore.cancel()
        case intents.Transferred(outcome):
            _conclude(state, outcome)
        case intents.PassOn(way) if backup.draft:
            state.effects.append(HandOver(way, f"yukon-{state.today}", backup.draft))
        case intents.Delete(game_id):
            _delete(state, game_id)
        case intents.Deleted(game_id, has_failed):
            _tell_deleted(state, game_id, has_failed)


def _begin(state: State, is_import: bool) -> Chore:
    backup = state.backup
    state.session.save()
    state.report = backup.draft = None
    backup.is_import = is_import
    backup.chore = Chore(state.session.profile.vault.database.pause)
    keeping.show_progress(state)
    return backup.chore


def _export(state: State) -> None:
    chore, draft = _begin(state, is_import=False), state.device.new_draft()
    state.backup.draft = draft
    state.effects.append(Await(_outcome(export(state.session.profile.vault, draft.write, chore))))


def _import(state: State, file: File) -> None:
    profile, chore = state.session.profile, _begin(state, is_import=True)
    state.backup.imported = None

    async def take_in() -> Imported:
        imported = await import_file(profile.vault, file, chore)
        await profile.load()
        return imported

    state.effects.append(Await(_outcome(take_in())))


async def _outcome(work: Awaitable[object]) -> intents.Transferred:
    try:
        return intents.Transferred(await work)
    except (InputError, StorageError, OSError, CancelledError) as error:
        return intents.Transferred(error)


def _conclude(state: State, outcome: object) -> None:
    backup, words = state.backup, state.words
    backup.chore = None
    if isinstance(outcome, Imported):
        text = _show_imported(state, outcome)
    elif isinstance(outcome, Exported):
        text, backup.length = words.exported(count=outcome.games), outcome.length
        state.follow_ups.append(intents.PassOn(Way.DOWNLOAD))
    elif isinstance(outcome, CancelledError):
        text, backup.draft = words.import_cancelled if backup.is_import else words.export_cancelled, None
    else:
        failed = words.import_failed if backup.is_import else words.export_failed
        text, backup.draft = failed(reason=_reason(state, outcome)), None
    is_fault = isinstance(outcome, InputError | StorageError | OSError)
    state.report = Report("import", text, is_fault)
    if not (state.screen and state.screen.screen is ScreenName.BACKUP):
        table.say(state, Message(text, Priority.ANSWER))


def _reason(state: State, error: object) -> str:
    if isinstance(error, InputError):
        return sentences.error(state.words, error)
    return state.words.file_unreadable if isinstance(error, OSError) else state.words.no_storage


def _show_imported(state: State, imported: Imported) -> str:
    session = state.session
    variant, tables = session.profile.tables()
    if session.sync() and state.is_in_game:
        table.arrive(state)
    is_idle = session.game.record.started is None and state.is_in_game
    if is_idle and imported.has_laid_tables and tables.get(variant) != session.game.record.id:
        games.open_game(state, lambda session: session.resume(tables.get(variant)), closes_screen=False)
    state.backup.imported = imported.games
    state.follow_ups += [Signal.STORE_CHANGED, Signal.DEVICE_CHANGED]
    words = state.words
    forked = [words.imported_forked(count=imported.forked)] if imported.forked else []
    return " ".join([words.imported(count=imported.games), *forked])


def _delete(state: State, game_id: str | None) -> None:
    session = state.session
    if game_id == session.game.record.id or (game_id is None and session.game.record.win):
        games.open_game(state, lambda session: session.new_game(), closes_screen=False)
    if state.screen and isinstance(listing := state.screen.options, Listing):
        skip = listing.skip if game_id and len(state.findings.latest(Past) or ()) > 1 else 0
        state.screen = Open(ScreenName.STATISTICS, listing._replace(skip=skip, opened=None, doubted=None))

    async def delete() -> intents.Deleted:
        try:
            await (delete_game(session.profile, game_id) if game_id else clear_statistics(session.profile))
        except StorageError:
            return intents.Deleted(game_id, has_failed=True)
        return intents.Deleted(game_id, has_failed=False)

    state.effects.append(Await(delete()))


def _tell_deleted(state: State, game_id: str | None, has_failed: bool) -> None:
    words = state.words
    failure = words.delete_failed(reason=words.no_storage)
    state.report = Report(
        "statistics", failure if has_failed else (words.deleted if game_id else words.cleared), has_failed
    )
    state.findings.doubt()
