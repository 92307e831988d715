"""The puzzle mode, the lessons and the puzzles screen, as a player meets them."""

import pytest

from game import Move, Position
from game.play.pasted import read_pasted
from game.play.store.backend import MemoryFile
from game.puzzles import kept, progress
from game.puzzles.lessons import LESSONS
from game.puzzles.progress import Grade
from game.puzzles.search import shortest_lines
from game.puzzles.shipped import shipped
from game.rules.cards import card_text
from game.rules.moves import parse_line
from game.rules.position import replay
from game.ui.core.intents import Follow, Import, OpenPuzzle, OpenTutorial, Signal
from tests.games import TRAP
from tests.ui.games import DEAL, LINE, shows
from tests.ui.world import Tab

PUZZLE = next(
    each for each in shipped().values() if each.length == 3 and len(shortest_lines(each.position()).lines) > 1
)
START, ANSWER, LINK = PUZZLE.position(), PUZZLE.line(), f"#puzzle={PUZZLE.id}"
SOLUTIONS = shortest_lines(START).lines
ASTRAY = next(move for move in START.moves() if move not in {line[0] for line in SOLUTIONS})
KINGS = Position.parse(LESSONS["kings"].position)
BLUNDER, BETTER = Move.parse(LESSONS["kings"].tempting), parse_line(LESSONS["kings"].right)


def in_view(tab):
    return shipped()[tab.fragment.removeprefix("#puzzle=")]


def solve(tab):
    return tab.play(*shortest_lines(tab.position).lines[0])


def result(tab, puzzle=PUZZLE):
    return progress.results(tab.profile)[puzzle.id][:2]


def with_blunder(name="kings"):
    tab, (_, position, tempting, right, _) = Tab(), LESSONS[name]
    kept.keep(tab.profile, Position.parse(position), Move.parse(tempting), parse_line(right))
    return tab.send(OpenPuzzle(kept.all_kept(tab.profile)[0].id))


@pytest.mark.parametrize("line", SOLUTIONS)
def test_any_line_that_meets_the_goal_is_accepted(line):
    tab = Tab(LINK)
    assert tab.body("mode") == "puzzle" and shows(tab, START) and "Turn a card in 3 moves" in tab.status
    assert "2 moves left" in tab.type(line[0]).status
    assert "Solved on the first try" in tab.play(*line[1:]).panel and "Turned over" in tab.status
    assert result(tab) == (Grade.CLEAN, True)


def test_a_puzzle_is_no_game_and_leaves_the_game_alone():
    tab = Tab(DEAL, settings={"auto_up": True, "warn": True}).play(*LINE[:1])
    position, record, figures = tab.position, tab.record, tab.figures()
    tab.send(OpenPuzzle(PUZZLE.id)).press("hint").play(*ANSWER)
    assert shows(tab, replay(START, ANSWER)[-1]) and tab.fragment == LINK
    assert shows(tab.press("leave"), position) and tab.fragment == DEAL.fragment()
    assert (tab.record, tab.figures()) == (record, figures)


def test_a_wrong_try_ends_with_its_moves_and_is_taken_back():
    tab = Tab(LINK).play(ASTRAY)
    while "Not that way" not in tab.panel:
        tab.play(tab.position.moves()[0])
    end = tab.position
    assert len(tab.state.modes.top.line()) <= 3 and end.hidden == START.hidden
    assert shows(tab.keys("1", "2"), end) and "try again" in tab.status
    assert "1 move left" in tab.press("undo").panel or "2 moves left" in tab.panel
    assert shows(tab.press("redo").use("Try again"), START)
    assert tab.play(*ANSWER).panel.startswith("Solved ") and "first try" not in tab.panel
    assert result(tab) == (Grade.RETRIED, True)


@pytest.mark.parametrize(("move", "grade"), [(ANSWER[0], Grade.CLEAN), (ASTRAY, Grade.RETRIED)])
def test_only_undoing_a_wrong_move_costs_the_first_try(move, grade):
    assert result(Tab(LINK).play(move).press("undo").play(*ANSWER)) == (grade, True)


def test_help_comes_in_steps_and_a_reload_does_not_undo_it():
    tab, column = Tab(LINK).press("hint"), ANSWER[-1].source
    goal = card_text(START.columns[column][START.hidden[column]])
    assert list(tab.marked("data-glow")) == [goal] and tab.body("hint") is None
    assert f"column {column + 1}" in tab.status
    assert tab.press("hint").body("hint") == str(ANSWER[0])
    assert tab.play(ANSWER[0]).body("hint") is None
    assert len([each for each in tab.press("hint").elements() if each.tag == "li"]) == 2
    assert tab.press("hint").body("hint") == str(ANSWER[2])
    tab = tab.reloaded()
    assert shows(tab, START) and "first try" not in tab.play(*ANSWER).panel
    assert result(tab) == (Grade.HELPED, True)


def test_help_takes_back_what_has_spoilt_the_try():
    tab = Tab(LINK).play(ASTRAY).press("hint")
    assert shows(tab, START) and "1 move taken back" in tab.status


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#puzzle=99999", "no puzzle “99999”"),
        ("#puzzle=", "no puzzle"),
        ("#puzzle=own-1", "not kept on this device"),
        ("#puzzle=x&lang=ru", "задачи «x» нет"),
    ],
)
def test_an_unknown_id_gets_a_clear_word(link, words):
    for tab in Tab(link), Tab().follow(link):
        assert words in tab.status and tab.body("mode") == "game"
        assert tab.take_offer().body("screen") == "puzzles"


def test_a_puzzle_is_shared_and_pasted_by_its_link_but_ones_own_has_none():
    address = Tab(LINK).play(ANSWER[0]).open_screen("share").find("share-puzzle").attributes["value"]
    assert shows(Tab().send(Follow(read_pasted(f"Try this: {address}!", "yukon"))), START)
    assert with_blunder().open_screen("share").find_all("share-puzzle") == []


def test_the_next_puzzle_suits_the_results():
    tab, met = Tab("#screen=puzzles").use("next-puzzle"), []
    for _ in range(7):
        met.append(in_view(tab))
        tab.play(*met[-1].line()).wait(1000).use("Next")
    for _ in range(3):
        met.append(in_view(tab))
        tab.wait(1000).use("Skip")
    assert [puzzle.length for puzzle in met] == [2, 2, 2, 3, 3, 3, 4, 4, 3, 3]
    assert len(set(met)) == 10 and len({puzzle.theme for puzzle in met[:4]}) == 4
    assert "7 solved" in tab.open_screen("home").find("open-puzzles").text


@pytest.mark.parametrize("group", ["twins", "double"])
def test_a_chosen_group_goes_on_and_comes_round_when_all_are_solved(group):
    tab, met = Tab(), []
    members = [each for each in shipped().values() if group in (each.theme, each.variant)]
    for puzzle in members[:-1]:
        progress.record(tab.profile, puzzle.id, Grade.CLEAN, is_solved=True)
    tab.open_screen("puzzles").use(f"puzzles-{group}")
    for _ in range(4):
        met.append(in_view(tab))
        tab.play(*met[-1].line()).use("Next")
    assert met == [members[-1], *members[:3]]


# Lessons


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_tutorial_leads_through_the_six_lessons_to_the_puzzles(language):
    tab = Tab(language=language).send(OpenTutorial(stage=6))
    tab.press("finish").use("lessons")
    words = tab.words
    for done, (name, lesson) in enumerate(LESSONS.items()):
        start, right = Position.parse(lesson.position), parse_line(lesson.right)
        assert shows(tab, start) and words.lesson_advice[name] in tab.panel
        assert tab.body("hint") == str(right[0]) and not tab.find("puzzle-onward").is_enabled
        assert shows(tab.use("lesson-mistake"), start.play(Move.parse(lesson.tempting)))
        assert words.lesson_traps[name] in tab.status
        tab.use("puzzle-onward").play(*right).use("puzzle-onward")
        for puzzle_id in lesson.puzzles:
            assert len(progress.finished_lessons(tab.profile)) == done
            tab = tab.reloaded()
            tab.play(*shipped()[puzzle_id].line()).use("puzzle-onward")
    assert progress.finished_lessons(tab.profile) == set(LESSONS)
    assert in_view(tab) and tab.figures()["played"] == "0"


def test_a_lesson_is_not_done_by_its_last_puzzle_alone():
    assert progress.finished_lessons(solve(Tab("#puzzle=twins-2")).profile) == set()


# The player's own


def test_a_blunder_is_kept_from_a_review():
    tab = Tab(TRAP).play(Move.parse("1-F")).press("review").study()
    tab.use(tab.words.review_first).use(tab.words.review_keep)
    tab.press("leave").open_screen("puzzles")
    (name,) = (name for name in tab.buttons() if "Not solved yet" in name)
    assert shows(tab.use(name), TRAP) and "9 of hearts to its foundation" in tab.panel
    assert "Solved" in tab.play(Move.parse("2.1-1")).settle().panel


def test_a_kept_blunder_comes_back_later_until_it_is_solved_cleanly():
    tab = with_blunder()
    assert in_view(tab.send(OpenPuzzle()))
    tab.device.ms += kept.REST_MS
    tab.open_screen("puzzles").use("Fix your blunder")
    assert shows(tab, KINGS) and "jack of spades" in tab.panel
    assert "the move you made" in tab.play(BLUNDER).panel
    assert "come back" in tab.use("Try again").play(*BETTER).panel
    assert in_view(tab.use("Next"))
    tab.device.ms += kept.REST_MS
    assert "keeps your chances" in tab.send(OpenPuzzle()).play(*BETTER).panel
    tab.device.ms += kept.REST_MS
    assert in_view(tab.use("Next"))


def test_another_try_at_a_kept_blunder_is_judged_by_the_worker():
    tab = with_blunder("passengers").play(Move.parse("5-F"))
    assert "Checking" in tab.panel and "Good so far" in tab.settle().status
    assert "Not that way" in tab.play(Move.parse("4.1-2")).settle().panel
    assert "Solved" in tab.press("undo").play(Move.parse("4.4-2")).settle().panel


def test_a_try_that_could_not_be_judged_is_not_called_right_or_wrong():
    tab = with_blunder("passengers").play(*parse_line("5-F 4.4-2")).break_job()
    assert tab.status.startswith("An error stopped the search.") and tab.panel.startswith(tab.words.own_goal)
    assert not kept.all_kept(tab.profile)[0].is_solved
    assert not tab.take_offer().settle().panel.startswith(tab.words.own_goal)


def test_a_kept_blunder_has_help_and_can_be_removed():
    tab = with_blunder().press("hint", "hint").reloaded().press("show")
    assert tab.body("hint") == str(BETTER[0])
    before = kept.all_kept(tab.profile)
    assert "is removed" in tab.use("Remove this puzzle").panel and kept.all_kept(tab.profile) == []
    assert kept.all_kept(tab.use("Bring it back").profile) == before and tab.body("hint") == str(BETTER[0])
    assert in_view(tab.use("Remove this puzzle").use("Next")) and kept.all_kept(tab.profile) == []


def test_help_with_a_kept_blunder_is_remembered_until_it_has_rested():
    tab = with_blunder().press("hint").reloaded().play(*BETTER)
    assert "will come back" in tab.panel and not kept.all_kept(tab.profile)[0].is_solved
    tab.device.ms += kept.REST_MS
    assert kept.all_kept(tab.reloaded().play(*BETTER).profile)[0].is_solved


def test_progress_travels_in_export_and_import():
    home = with_blunder().follow(LINK).play(*ANSWER).follow("#puzzle=kings-1")
    solve(solve(home).use("Next")).send(Signal.EXPORT).settle()
    file = home.state.backup.file.getvalue().encode()
    away = Tab(LINK).press("hint").send(Import(MemoryFile(file))).settle().reloaded()
    assert progress.results(away.profile) == progress.results(home.profile) and result(away) == (0, True)
    assert kept.all_kept(away.profile) == kept.all_kept(home.profile) != []
    away.open_screen("puzzles")
    assert "Done" in away.find("lesson-kings").text and "Done" not in away.find("lesson-twins").text


def test_a_kept_blunder_goes_on_past_the_last_face_down_card():
    tab, better = Tab(), parse_line("1.1-2 3.1-4 4.1-5")
    start = Position.parse("yukon | KC KD QH TS | <JS> QS | KH | KS | - | - | - | -")
    kept.keep(tab.profile, start, Move.parse("2-F"), better)
    tab.send(OpenPuzzle(kept.all_kept(tab.profile)[0].id)).press("hint")
    assert "in column 1" in tab.status and "Solved" in tab.play(*better).panel


def test_the_length_can_be_chosen_and_other_rules_come_only_when_asked_for():
    tab = Tab().open_screen("puzzles").use("length-long").use("next-puzzle")
    assert "7 moves" in tab.panel
    for _ in range(30):
        assert tab.use("puzzle-onward").body("variant") == "yukon"
    assert tab.open_screen("puzzles").use("puzzles-russian").body("variant") == "russian"
