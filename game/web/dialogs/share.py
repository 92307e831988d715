"""Links to the deal, the position and the whole game."""

from functools import partial

from game.play.links import Opening
from game.web.app import App
from game.web.dom import Element, window
from game.web.widgets import el


def build(app: App) -> list[Element]:
    dialog, words, game = app.dialog, app.words, app.session.game
    report = el("p", aria_live="polite", class_="note")
    texts = {
        "deal": app.address.link_to(game.opening),
        "position": app.address.link_to(Opening(game.position)),
        "game": app.address.link_to(game.opening._replace(moves=tuple(game.history.line()))),
        "text": str(game.position),
    }

    def copy(field: Element) -> None:
        field.select()
        # The older call needs neither HTTPS nor a permission, and tells at once whether it worked.
        report.textContent = words("copied" if window.document.execCommand("copy") else "copy_by_hand")

    rows = []
    for name, text in texts.items():
        field = el("input", type="text", id=f"share-{name}", value=text, readonly="")
        row = el("div", field, dialog.button(words("copy"), partial(copy, field)), class_="row")
        rows.append(el("div", el("label", words(f"share_{name}"), for_=field.id), row, class_="field"))
    return [*rows, report, el("p", words("share_note"), class_="note")]
