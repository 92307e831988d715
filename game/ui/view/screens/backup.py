"""Export and import of everything, as one file."""

from game.ui.intents import Signal
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, report_lines


def build(state: State, options: None) -> list[Node]:
    words = state.words
    export = button(words("export"), Signal.EXPORT, primary=True, id="export", data_action="export")
    chooser = el("label", words("import"), el("input", type="file", id="import-file"), class_="button file")
    return [
        el("p", words("backup_note")),
        el("div", export, chooser, class_="tiles"),
        *report_lines(state.report, "import"),
    ]
