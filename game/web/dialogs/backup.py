"""Export and import of everything, as one file."""

from asyncio import Task, ensure_future

from pyodide.ffi import JsException, to_js

from game.play.backup import check_size, export_text, import_file
from game.rules.errors import InputError
from game.text import sentences
from game.web.app import App
from game.web.dialogs.dates import today
from game.web.dom import Element, js_object, page, window
from game.web.widgets import el

_imports: set[Task[None]] = set()
"""The event loop holds its tasks only weakly."""


def build(app: App) -> list[Element]:
    dialog, words = app.dialog, app.words
    report, alert = el("p", aria_live="polite", id="import-report"), el("p", role="alert")

    async def read(file: Element) -> None:
        report.textContent = alert.textContent = ""
        try:
            check_size(file.size)
            report.textContent = words("imported", count=_merge(app, (await file.arrayBuffer()).to_bytes()))
        except InputError as error:
            alert.textContent = words("import_failed", reason=sentences.error(words, error))
        except JsException:
            alert.textContent = words("import_failed", reason=words("file_unreadable"))
        page.flush()

    def take(chooser: Element) -> None:
        if chooser.files.length:
            task = ensure_future(read(chooser.files.item(0)))
            _imports.add(task)
            task.add_done_callback(_imports.discard)
            chooser.value = ""

    chooser = el("input", type="file", id="import-file", hidden="", data_on_change=dialog.on(take))
    buttons = [
        dialog.button(words("export"), lambda: _download(app), primary=True, id="export"),
        dialog.button(words("import"), lambda: chooser.click(), id="import"),
    ]
    return [el("p", words("backup_note")), el("div", *buttons, class_="tiles"), chooser, report, alert]


def _merge(app: App, content: bytes) -> int:
    app.coach.leave()
    app.session.save()
    before = app.profile.tables()
    count = import_file(app.profile, content)
    app.sync()
    variant, games = app.profile.tables()
    if (variant, games) != before:
        app.change(lambda: app.session.resume(games.get(variant)))
    app.apply_settings()
    return count


def _download(app: App) -> None:
    app.session.save()
    blob = window.Blob.new(to_js([export_text(app.profile)]), js_object(type="application/json"))
    address = window.URL.createObjectURL(blob)
    el("a", href=address, download=f"yukon-{today()}.json").click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, address)
