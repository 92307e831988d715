"""Export and import of everything, as one file."""

from game.play.store.backend import MemoryFile
from game.text.words import Words
from game.ui.core.device import Ability, Device
from game.ui.core.intents import Import, PassOn, ScreenMessage, Signal
from game.ui.core.names import ExportMethod
from game.ui.saving.backup import LONGEST_COPY, Backup
from game.ui.widgets.components import actions, button, folded, item, items, live_regions, meter, note, row
from game.ui.widgets.nodes import Node, el


def build(
    words: Words, device: Device, backup: Backup, unsaved: str | None, message: ScreenMessage | None
) -> list[Node]:
    is_busy = backup.progress is not None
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
    warnings = [words.unsaved_warnings[unsaved]] if unsaved else []
    if not device.can(Ability.OUTLAST_VISIT):
        warnings.append(words.framed_note)
    elif not device.can(Ability.KEEP):
        warnings.append(words.erasing_note)
    rows = [item(text, icon="triangle-alert", tone="danger") for text in warnings]
    return [
        el("p", words.backup_note),
        *([items(*rows)] if rows else []),
        actions(export, el("label", words.import_file, field, class_="button file", data_icon="upload")),
        *live_regions(message, "import"),
        *(_progress(words, backup) if is_busy else [*_other_methods(words, device, backup), _paste(words)]),
    ]


def _progress(words: Words, backup: Backup) -> list[Node]:
    label = words.importing if backup.is_import else words.exporting
    bar = meter(backup.progress.share if backup.progress else 0, label)
    return [row(el("span", label), bar, button(words.cancel, Signal.CANCEL_TRANSFER, id="cancel-transfer"))]


def _other_methods(words: Words, device: Device, backup: Backup) -> list[Node]:
    """A browser inside another app drops a download without a word, so these are always offered."""
    methods = [ExportMethod.SHARE] if device.can(Ability.SHARE_FILES) else []
    if backup.file_length <= LONGEST_COPY:
        methods.append(ExportMethod.COPY)
    if not (backup.file and methods):
        return []
    buttons = [button(words.pass_ways[method], PassOn(method), id=f"pass-{method}") for method in methods]
    return [note(words.not_downloaded), actions(*buttons)]


def _paste(words: Words) -> Node:
    field = el("input", id="import-text", type="text", autocomplete="off")
    label = el("label", words.paste_export, for_="import-text")
    form = el(
        "form",
        label,
        row(field, el("button", words.paste_import)),
        on=lambda text: Import(MemoryFile(text.encode(errors="replace"))),
    )
    return folded(words.import_from_text, form)
