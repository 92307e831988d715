"""Copies of a game, in two tabs and on two devices, become one."""

import json
from dataclasses import fields, replace
from functools import reduce
from itertools import permutations
from random import Random

import pytest

from game.play.counting import Win
from game.play.finding import prepare
from game.play.store.record import Bookmark, GameRecord, Review
from game.play.store.tasks import spawn
from game.play.store.tree_text import read_nodes
from game.rules.moves import line_text
from tests.games import NEARLY_WON
from tests.play.frozen import DEAL, LINE
from tests.play.world import World, catch_up, done, exported, games_in, imported, lines_in, play, stray

FIRST, SECOND = read_nodes("1.1-2 1-F")
EVERY_FIELD = GameRecord(
    id="yukon-p1-a",
    variant="yukon",
    position=str(NEARLY_WON),
    level="daily",
    day="2026-12-02",
    tree="l1.1-2 h1-F",
    dropped=2,
    bookmark=Bookmark(9, FIRST, SECOND, (SECOND,), 1, (40,), {"later": 1}),
    ms=70,
    used=("hint", "undo"),
    win=Win(60, 2, "1.1-2 1-F", ("undo",), {"later": 2}),
    review=Review(0.5, {"kings": 1}, 2, 7, {"later": 3}),
    started=5,
    previous="yukon-1-b",
    unknown={"later": 4},
)
WITH_A_NUMBER = GameRecord("yukon-4-a", "yukon", "4", started=1)


def test_every_field_is_in_the_sample():
    for part in (EVERY_FIELD.bookmark, EVERY_FIELD.win, EVERY_FIELD.review):
        assert all(part), part
    for field in fields(GameRecord):
        assert any(getattr(game, field.name) != field.default for game in (EVERY_FIELD, WITH_A_NUMBER))


@pytest.mark.parametrize("game", [EVERY_FIELD, WITH_A_NUMBER])
def test_every_field_goes_through_save_merge_export_and_import(game):
    bare = GameRecord(game.id, game.variant, game.deal, game.position, started=game.started + 1)
    assert game.merged(bare) == bare.merged(game) == game
    here, there = World(Random(1)), World(Random(2))
    stale = here.profile()
    here.profile().save(game)
    stale.save(bare)
    there.profile().save(bare)
    assert here.games() == [game]
    file = exported(here.tab())
    for world, text in ((there, file), (World(Random(3)), json.dumps(json.loads(file), indent=1))):
        imported(world.tab(), text)
        assert games_in(exported(world.tab())) == {game.id: game}


def test_two_trees_that_outgrow_the_limit_together_lose_their_oldest_attempts(world, monkeypatch):
    session, copies = play(world.tab(DEAL), LINE[:1]), []
    first = replace(session.game.record)
    for count in (20, 25):
        session.game.take(replace(first, dropped=count))
        for move in LINE[1:count]:
            if (session.game.tree.frame.move_count + count) % 2:
                stray(session, LINE).undo()
            session.play(move)
        copies.append(replace(session.game.record, dropped=0))
    monkeypatch.setattr("game.play.store.tree_text.MAX_MOVES", 40)
    both = copies[0].merged(copies[1])
    assert both.replayed().line() == LINE[:25] and len(both.replayed().nodes) == 36
    assert both.dropped == len(lines_in(copies[0]) | lines_in(copies[1])) - 36
    assert both.merged(copies[0]).dropped == both.dropped


class Player:
    """Two tabs of one browser and a tab on another device, whose clock is wrong. It remembers every move."""

    def __init__(self, seed):
        self.random = Random(seed)
        here, there = (World(Random(seed * 2 + side)) for side in (1000, 1001))
        there.ms = self.random.randrange(10**7)
        self.worlds = [here, here, there]
        self.tabs = [world.tab(DEAL) for world in self.worlds]
        self.lines, self.wins, self.links, self.files = {}, set(), [DEAL], []

    def act(self):
        self.index = self.random.randrange(3)
        tab = self.tabs[self.index]
        database = tab.profile.store.database
        database.is_slow = True
        acts = [self.move] * 8 + [self.serve] * 4 + [self.hear, self.hear, self.win, self.link, self.link]
        acts += [self.reload, self.export, self.take_in]
        acts += [type(tab).undo, type(tab).undo, type(tab).redo, type(tab).restart, self.deal]
        self.random.choice(acts)(tab)

    def move(self, tab):
        tab.sync()
        line = tab.game.tree.line()
        planned = LINE[len(line) : len(line) + 1] if line == LINE[: len(line)] else []
        if moves := tab.game.position.moves():
            self.play(tab, [self.random.choice(moves + planned * len(moves) * 2)])

    def win(self, tab):
        line = tab.game.tree.line()
        if line == LINE[: len(line)] and len(line) < 20 and self.random.random() < 0.4:
            self.play(tab, LINE[len(line) :])

    def play(self, tab, moves):
        game = play(tab, moves).game
        if game.record.started is not None:
            self.lines.setdefault(game.record.id, set()).add(line_text(game.tree.line()))
        if game.record.win:
            self.wins.add(game.record.id)
        self.links.append(DEAL._replace(moves=tuple(game.tree.line())))

    def deal(self, tab):
        tab.begin(DEAL)

    def link(self, tab):
        link = self.random.choice(self.links)
        done(prepare(tab.profile, link), tab.profile.store.database)
        tab.open(link)

    def serve(self, tab):
        tab.profile.store.database.serve(self.random.randint(1, 4))

    def hear(self, tab):
        spawn(tab.profile.refresh())

    def reload(self, tab):
        """Whatever the tab had yet to write to the database never gets there."""
        self.tabs[self.index] = self.worlds[self.index].tab()

    def export(self, tab):
        self.files.append(exported(tab))

    def take_in(self, tab):
        if self.files:
            imported(tab, file := self.random.choice(self.files))
            assert imported(tab, file) == 0

    def settle(self):
        for tab in self.tabs * 2:
            catch_up(tab)
        self.files += [exported(self.tabs[0]), exported(self.tabs[2])]
        imported(self.tabs[2], self.files[-2])
        imported(self.tabs[0], self.files[-1])


def but_for_order(game):
    return replace(game, tree=""), read_nodes(game.tree)


@pytest.mark.parametrize("seed", range(25))
def test_no_move_is_lost_no_game_counts_twice_and_the_order_of_merging_does_not_matter(seed):
    player = Player(seed)
    for _ in range(120):
        player.act()
    player.settle()
    for world in player.worlds[1:]:
        games = games_in(exported(world.tab()))
        assert games.keys() == player.lines.keys()
        assert all(lines_in(games[game_id]) >= lines for game_id, lines in player.lines.items())
        assert {game.id for game in games.values() if game.win} == player.wins
        assert world.statistics()[:2] == (len(games), len(player.wins))
    files = list(map(games_in, player.files))
    for game_id in player.lines:
        copies = [file[game_id] for file in files if game_id in file][-3:]
        first, *others = (but_for_order(reduce(GameRecord.merged, order)) for order in permutations(copies))
        assert all(other == first for other in others)
