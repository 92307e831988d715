"""What the modes keep in format 2 opens in every later release."""

from game.play.store.backend import MemoryFile
from game.puzzles import kept, progress
from game.ui.core.intents import Import
from tests.games import LAST_COLUMN
from tests.play.frozen import exported_sample
from tests.ui.world import Tab


def test_puzzles_lessons_blunders_the_companion_and_the_coachs_settings_open_whole():
    tab = Tab().send(Import(MemoryFile(exported_sample("2-notes").encode()))).reloaded()
    solved = {name for name, result in progress.results(tab.profile).items() if result.is_solved}
    assert solved == {"2", "66", "117"} and progress.finished_lessons(tab.profile) == {"kings"}
    assert [(each.position, str(each.blunder)) for each in kept.all_kept(tab.profile)] == [
        (LAST_COLUMN, "2.1-3")
    ]
    assert tab.state.preferences.is_on("fair_hints") and tab.state.preferences.is_on("chance")
    piles = tab.follow("#companion=1").piles()
    assert (piles["1"], piles["F2"], piles["7"][-1]) == (["6H"], ["AD"], "8S")
