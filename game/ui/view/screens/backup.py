"""Export and import of everything, as one file."""

from game.play.store.backend import MemoryFile
from game.ui.device import Ability
from game.ui.intents import Import, PassOn, Signal
from game.ui.names import Way
from game.ui.nodes import Node, el
from game.ui.state import Backup, State
from game.ui.widgets import actions, button, folded, item, items, meter, note, report_lines, row


def build(state: State, options: None) -> list[Node]:
    words, backup = state.words, state.backup
    is_busy = backup.chore is not None
    export = button(
        words.export,
        Signal.EXPORT,
        primary=True,
        icon="download",
        enabled=not is_busy,
        id="export",
        data_action="export",
    )
    field = el("input", type="file", id="import-file", disabled=is_busy)
    unsaved = state.session.profile.vault.unsaved
    warnings = [words.unsaved_warnings[unsaved.value]] if unsaved else []
    warnings += [] if state.device.can(Ability.KEEP) else [words.erasing_note]
    return [
        el("p", words.backup_note),
        *(
            [items(*(item(text, icon="triangle-alert", tone="danger") for text in warnings))]
            if warnings
            else []
        ),
        actions(export, el("label", words.import_file, field, class_="button file", data_icon="upload")),
        *report_lines(state.report, "import"),
        *(_progress(state) if is_busy else [*_other_ways(state), _paste(state)]),
    ]


def _progress(state: State) -> list[Node]:
    words, backup = state.words, state.backup
    label = words.importing if backup.is_import else words.exporting
    bar = meter(backup.chore.share if backup.chore else 0, label)
    return [row(el("span", label), bar, button(words.cancel, Signal.CANCEL_TRANSFER, id="cancel-transfer"))]


def _other_ways(state: State) -> list[Node]:
    """A browser inside another app drops a download without a word, so these are always offered."""
    words, backup = state.words, state.backup
    ways = [Way.SHARE] * state.device.can(Ability.SHARE_FILES) + [Way.COPY] * (
        backup.length <= Backup.LONGEST_COPY
    )
    if not (backup.draft and ways):
        return []
    buttons = [button(words.pass_ways[way], PassOn(way), id=f"pass-{way}") for way in ways]
    return [note(words.not_downloaded), actions(*buttons)]


def _paste(state: State) -> Node:
    words = state.words
    field = el("input", id="import-text", type="text", autocomplete="off")
    label = el("label", words.paste_export, for_="import-text")
    form = el(
        "form",
        label,
        row(field, el("button", words.paste_import)),
        on=lambda text: Import(MemoryFile(text.encode(errors="replace"))),
    )
    return folded(words.import_from_text, form)
