from operator import add
from random import Random

import pytest

from game import Move, deal
from game.play.move_tree import MoveTree, Step
from game.play.tree import ROOT, Maker, Place, Tree
from game.rules.finish import finishing_line
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
START = deal(NUMBER)


def spelling(*words):
    """A tree whose steps are letters, and whose states are the words that they spell."""
    tree = Tree("", add)
    for word in words:
        tree.go_to(ROOT)
        for letter in word:
            tree.play(letter)
    return tree


def node_of(tree, word):
    return next(node for node, state in tree.states.items() if state == word)


def redone(tree):
    while tree.can_redo:
        tree.redo()
    return tree.state


@pytest.mark.parametrize("seed", range(20))
def test_undo_and_redo_are_those_of_a_list_and_no_step_is_lost(seed):
    random, tree, states, cursor, seen = Random(seed), spelling(), [""], 0, {""}
    for _ in range(300):
        act = random.choice(["a", "b", "undo", "undo", "undo", "redo", "redo", "restart"])
        if act == "undo":
            tree.undo()
            cursor = max(cursor - 1, 0)
        elif act == "redo":
            tree.redo()
            cursor = min(cursor + 1, len(states) - 1)
        else:
            tree.restart() if act == "restart" else tree.play(act)
            states[cursor + 1 :] = ["" if act == "restart" else states[cursor] + act]
            cursor += 1
        seen.add(states[cursor])
        assert (tree.state, tree.can_undo) == (states[cursor], cursor > 0)
        assert tree.can_redo == (cursor < len(states) - 1)
    assert set(tree.states.values()) == seen


def test_from_any_node_redo_follows_the_branch_last_visited():
    tree = spelling("abc", "abd", "abe", "x")
    tree.go_to(node_of(tree, "a"))
    assert redone(tree) == "abe"
    for word in ("abd", "x", "a"):
        tree.go_to(node_of(tree, word))
    assert redone(tree) == "abd"


def test_a_union_has_the_steps_of_both_under_the_same_ids():
    one, other = spelling("abc", "x"), spelling("abd")
    other.play("e", Maker.LINK)
    first, second = one.copy(), other.copy()
    first.merge(other)
    second.merge(one)
    assert first.nodes == second.nodes == one.nodes | other.nodes
    assert (first.state, second.state, len(one.nodes)) == ("x", "abde", 4)


@pytest.mark.parametrize(
    ("first", "again", "maker"),
    [
        (Maker.PLAYER, Maker.ADVISED, Maker.PLAYER),
        (Maker.PLAYER, Maker.REPLAY, Maker.PLAYER),
        (Maker.ADVISED, Maker.PLAYER, Maker.ADVISED),
        (Maker.LINK, Maker.PLAYER, Maker.ADVISED),
    ],
)
def test_who_made_a_step_that_was_made_twice(first, again, maker):
    tree = spelling()
    tree.play("a", first)
    tree.undo()
    tree.play("a", again)
    assert [node.maker for node in tree.nodes.values()] == [maker]


def test_steps_whose_hashes_meet_are_still_told_apart(monkeypatch):
    monkeypatch.setattr("game.play.tree.node_id", lambda parent, step: 7)
    assert sorted(spelling("ab", "b", "ab").states.values()) == ["", "a", "ab", "b"]


def test_removing_a_branch_takes_what_follows_it_and_the_way_there():
    tree = spelling("abc")
    tree.restart()
    tree.play("a")
    tree.remove([node_of(tree, "ab")])
    assert (list(tree.states.values()), tree.leaves()) == (["", "a"], [tree.cursor])
    tree.undo()
    assert not tree.can_undo and redone(tree) == "a"


def test_a_place_that_does_not_fit_is_refused():
    tree = spelling("a", "b")
    a, b = tree.nodes
    for place in (Place(a, b), Place(5, 5), Place(a, a, (5,)), Place(a, a, (), 1)):
        with pytest.raises(ValueError, match="no such place"):
            tree.stand_at(place)
    assert tree.state == "b"


def test_depth_meets_no_recursion_limit():
    tree, other = Tree(0, add), Tree(0, add)
    for _ in range(20_000):
        tree.play(1)
    other.merge(tree.copy())
    other.go_to(tree.cursor)
    assert other.state == len(other.path()) == 20_000


def wander(tree, count):
    """Moves that leave the winning line."""
    for _ in range(count):
        moves = tree.frame.position.moves()
        tree.play(Step([next(move for move in moves if move != LINE[tree.frame.move_count])]))


def test_an_illegal_move_leaves_the_tree_as_it_was():
    tree = MoveTree(START)
    with pytest.raises(ValueError, match="illegal"):
        tree.play(Step([LINE[0], Move.parse("1.9-2")]))
    assert (tree.nodes, tree.leaves(), tree.can_undo) == ({}, [], False)


def test_moves_are_found_whatever_steps_they_were_made_in():
    tree = MoveTree(START, LINE[:1])
    first = tree.cursor
    tree.play(Step(LINE[1:4]))
    found = [tree.find(LINE[:count]) for count in range(6)]
    assert found == [(ROOT, True), *[(first, True)] * 3, (tree.cursor, True), (tree.cursor, False)]
    tree.follow(LINE[:1], Maker.REPLAY)
    assert tree.can_redo
    tree.follow(LINE[:5], Maker.REPLAY)
    assert [node.maker for node in tree.nodes.values()] == [Maker.LINK, Maker.PLAYER, Maker.REPLAY]
    assert tree.line() == list(LINE[:5])


def test_the_lines_are_the_attempts_in_order_each_with_its_own_moves():
    tree = MoveTree(START, LINE[:3], Maker.PLAYER)
    wander(tree, 2)
    tree.follow(LINE[:8], Maker.PLAYER)
    wander(tree, 1)
    tree.follow(LINE[:12], Maker.PLAYER)

    def told(**options):
        return [(len(line.moves), line.shared, line.is_main) for line in tree.lines(**options)]

    assert told() == [(5, 3, False), (9, 8, False), (12, 0, True)]
    assert told(least_own=2) == [(5, 3, False), (12, 0, True)]
    tree.restart()
    assert told(least_own=5) == [(12, 0, False), (0, 0, True)]


def test_decisions_are_the_players_own_moves_undone_ones_too():
    tree = MoveTree(START, LINE[:2])
    wander(tree, 1)
    tree.undo()
    tree.play(Step(LINE[2:4]))
    tree.play(Step(LINE[4:5]), Maker.ADVISED)
    assert [(each.number, each.move == LINE[2]) for each in tree.decisions()] == [(3, False), (3, True)]
    last = MoveTree(START, LINE, Maker.PLAYER).decisions()[-1]
    assert finishing_line(last.position.play(last.move)) and last.number < len(LINE)
