"""Export and import of everything, as one file."""

from game.play.backup import export_text, import_file
from game.rules.errors import InputError
from game.text import sentences
from game.ui.controller import games
from game.ui.controller.table import catch_up
from game.ui.effects import Download
from game.ui.intents import Report, Signal
from game.ui.state import State


def export(state: State) -> None:
    state.session.save()
    state.effects.append(Download(f"yukon-{state.today}.json", export_text(state.session.profile)))


def take_in(state: State, content: bytes) -> None:
    words, profile = state.words, state.session.profile
    state.session.save()
    before = profile.tables()
    try:
        state.imported = import_file(profile, content)
    except InputError as error:
        state.report = Report("import", words("import_failed", reason=sentences.error(words, error)), True)
        return
    state.report = Report("import", words("imported", count=state.imported))
    catch_up(state)
    variant, tables = profile.tables()
    if (variant, tables) != before:
        games.open_game(state, lambda session: session.resume(tables.get(variant)), closes_screen=False)
    state.follow_ups.append(Signal.DEVICE_CHANGED)
