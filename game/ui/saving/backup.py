"""Export and import. Either goes on while the page answers, even once its screen is closed."""

from collections.abc import Coroutine
from typing import Any

from game.play.profile import Profile
from game.play.session import Session
from game.play.store.backend import File, StorageError
from game.play.store.tasks import CancelledError, Progress
from game.play.store.tree_text import MAX_MOVES
from game.rules.errors import InputError
from game.text import sentences
from game.text.words import Words
from game.ui.core.device import Device, FileWriter
from game.ui.core.effects import Await, HandOver
from game.ui.core.intents import (
    ExportEnded,
    ImportEnded,
    Intent,
    PassOn,
    ScreenMessage,
    Signal,
    TransferFailed,
)
from game.ui.core.names import ExportMethod, Timer
from game.ui.core.outbox import Outbox
from game.ui.saving.storage_status import cause_of

LONGEST_COPY = 2_000_000
"""In characters: more would hold the page while it is copied."""
_PROGRESS_MS = 150


class Backup:
    def __init__(self, outbox: Outbox, device: Device) -> None:
        self._outbox = outbox
        self._device = device
        self.progress: Progress | None = None
        """Of the import or export under way."""
        self.is_import = False
        self.file: FileWriter | None = None
        """The last export."""
        self.file_length = 0
        self.imported: int | None = None

    def start_export(self, session: Session) -> None:
        if self.progress is None:
            progress = self._begin(session, is_import=False)
            self.file = self._device.new_file()
            self._run(_export(session.profile, self.file, progress))

    def start_import(self, session: Session, file: File) -> None:
        if self.progress is None:
            self.imported = None
            self._run(_import(session.profile, file, self._begin(session, is_import=True)))

    def _begin(self, session: Session, is_import: bool) -> Progress:
        session.save()
        self.file, self.is_import = None, is_import
        self.progress = Progress(session.profile.store.database.pause)
        self.show_progress()
        return self.progress

    def _run(self, transfer: Coroutine[Any, Any, Intent]) -> None:
        async def outcome() -> Intent:
            try:
                return await transfer
            except (InputError, StorageError, OSError, CancelledError) as error:
                return TransferFailed(error)

        self._outbox.ask(Await(outcome(), TransferFailed()))

    def show_progress(self) -> None:
        if self.progress:
            self._outbox.start_timer(Timer.PROGRESS, _PROGRESS_MS)

    def cancel(self) -> None:
        if self.progress:
            self.progress.cancel()

    def pass_on(self, method: ExportMethod) -> None:
        if self.file:
            self._outbox.ask(HandOver(method, f"yukon-{self._device.today()}", self.file))

    def end_export(self, words: Words, ended: ExportEnded) -> ScreenMessage:
        self.progress, self.file_length = None, ended.length
        self._outbox.follow_with(PassOn(ExportMethod.DOWNLOAD))
        return ScreenMessage("import", words.exported(count=ended.games))

    def end_import(
        self, session: Session, words: Words, ended: ImportEnded, is_in_game: bool
    ) -> ScreenMessage:
        """The file's game takes the table only from a deal that nobody has touched."""
        self.progress, self.imported = None, ended.games
        variant, tables = session.profile.tables()
        session.sync()
        is_idle = session.game.record.started is None and is_in_game
        if is_idle and ended.has_laid_tables and tables.get(variant) != session.game.record.id:
            session.resume(tables.get(variant))
        self._outbox.follow_with(Signal.STORE_CHANGED)
        self._outbox.follow_with(Signal.DEVICE_CHANGED)
        texts = [words.imported(count=ended.games)]
        if ended.waiting:
            texts.append(words.imported_waiting(count=ended.waiting))
        if ended.forked:
            texts.append(words.imported_forked(count=ended.forked))
        if ended.trimmed:
            texts.append(words.imported_trimmed(count=ended.trimmed, most=MAX_MOVES))
        return ScreenMessage("import", " ".join(texts))

    def fail(self, words: Words, error: Exception | None) -> ScreenMessage:
        self.progress = self.file = None
        if isinstance(error, CancelledError):
            return ScreenMessage(
                "import", words.import_cancelled if self.is_import else words.export_cancelled
            )
        if error is None:  # It is not known how far the work had come.
            return ScreenMessage("import", words.transfer_broke, is_fault=True)
        tell = words.import_failed if self.is_import else words.export_failed
        return ScreenMessage("import", tell(reason=_reason(words, error)), is_fault=True)


def _reason(words: Words, error: Exception) -> str:
    if isinstance(error, InputError):
        return sentences.error(words, error)
    return words.file_unreadable if isinstance(error, OSError) else cause_of(words, error)


# Most visits never need the code for these two, so each imports its own.


async def _export(profile: Profile, file: FileWriter, progress: Progress) -> Intent:
    from game.play.store.exporting import export

    exported = await export(profile.store, file.write, progress)
    return ExportEnded(exported.games, exported.length)


async def _import(profile: Profile, file: File, progress: Progress) -> Intent:
    from game.play.store.importing import import_file

    tables = profile.tables()
    imported = await import_file(profile.store, file, progress)
    await profile.load()
    return ImportEnded(*imported, has_laid_tables=profile.tables() != tables)
