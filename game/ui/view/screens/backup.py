"""Export and import of everything, as one file."""

from game.play.store.backend import MemoryFile
from game.ui.device import Ability
from game.ui.intents import Import, PassOn, Signal
from game.ui.names import Way
from game.ui.nodes import Node, el
from game.ui.state import Backup, State
from game.ui.widgets import button, note, report_lines, row


def build(state: State, options: None) -> list[Node]:
    words, backup = state.words, state.backup
    is_busy = backup.chore is not None
    export = button(
        words("export"),
        Signal.EXPORT,
        primary=True,
        id="export",
        data_action="export",
        aria_disabled=is_busy and "true",
    )
    field = el("input", type="file", id="import-file", disabled=is_busy)
    unsaved = state.session.profile.vault.unsaved
    warnings = [words(f"unsaved_{unsaved.value}")] if unsaved else []
    warnings += [] if state.device.can(Ability.KEEP) else [words("erasing_note")]
    return [
        el("p", " ".join([words("backup_note"), *warnings])),
        el("div", export, el("label", words("import"), field, class_="button file"), class_="tiles"),
        *report_lines(state.report, "import"),
        *(_progress(state) if is_busy else [*_other_ways(state), _paste(state)]),
    ]


def _progress(state: State) -> list[Node]:
    words, backup = state.words, state.backup
    share = f"{backup.chore.share if backup.chore else 0:.2f}"
    label = words("importing" if backup.is_import else "exporting")
    bar = el("progress", max=1, value=share, class_="wide", aria_label=label)
    return [
        row(el("span", label), bar, button(words("cancel"), Signal.CANCEL_TRANSFER, id="cancel-transfer"))
    ]


def _other_ways(state: State) -> list[Node]:
    """A browser inside another app drops a download without a word, so these are always offered."""
    words, backup = state.words, state.backup
    ways = [Way.SHARE] * state.device.can(Ability.SHARE_FILES) + [Way.COPY] * (
        backup.length <= Backup.LONGEST_COPY
    )
    if not (backup.draft and ways):
        return []
    buttons = [button(words(f"pass_{way}"), PassOn(way), id=f"pass-{way}") for way in ways]
    return [note(words("not_downloaded")), el("div", *buttons, class_="tiles")]


def _paste(state: State) -> Node:
    words = state.words
    field = el("input", id="import-text", type="text", autocomplete="off")
    label = el("label", words("paste_export"), for_="import-text")
    return el(
        "form",
        label,
        row(field, el("button", words("paste_import"))),
        on=lambda text: Import(MemoryFile(text.encode(errors="replace"))),
    )
