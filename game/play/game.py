"""One game in play: its tree, its clock and its win."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import replace

from game.play import counting
from game.play.links import Opening
from game.play.move_tree import MoveTree, Step
from game.play.store.record import Bookmark, GameRecord, Recent
from game.play.store.tree_text import MAX_MOVES, is_too_large, read_nodes, write_nodes
from game.play.tree import ROOT, Maker, id_among
from game.rules.errors import InputError
from game.rules.finish import finishing_line, safe_move
from game.rules.moves import Move, parse_line
from game.rules.position import Position, replay

_LONGEST_RECENT = 400
"""Letters of the tree, which is some 60 moves."""


class Game:
    def __init__(self, record: GameRecord, steady_ms: Callable[[], int]) -> None:
        """``steady_ms`` is a clock that never jumps. A damaged record raises DamagedError."""
        self._steady_ms = steady_ms
        self._is_attended = False
        self._ticking_since: int | None = None
        self._advised: set[tuple[Position, Move]] = set()
        self._take(record, record.replayed())

    def _take(self, record: GameRecord, tree: MoveTree) -> None:
        self.record, self.tree = record, tree
        self._last_written: int | None = None if record.tree else ROOT
        """The node of the last step in the record's text, if that is known."""
        self._stored: tuple[GameRecord, int | None] | None = None
        """The record as it was last stored whole, with that node."""
        self._arrive()

    def take(self, record: GameRecord) -> None:
        """Go over to a later copy of the game."""
        is_trimmed = record.dropped != self.record.dropped
        self._take(record, record.replayed(None if is_trimmed else self.tree.copy()))

    @property
    def position(self) -> Position:
        return self.tree.frame.position

    @property
    def is_decided(self) -> bool:
        """Won, or nothing but the auto-finish is left."""
        return self.finishing_line is not None or self.position.is_won

    @property
    def opening(self) -> Opening:
        return Opening(self.tree.start, int(self.record.deal) if self.record.deal else None)

    @property
    def whole(self) -> Opening:
        """With the moves worth watching."""
        return self.opening._replace(moves=tuple(parse_line(self.record.line())))

    # The clock

    @property
    def is_ticking(self) -> bool:
        return self._ticking_since is not None

    def elapsed_ms(self) -> int:
        """The time since the first move of this attempt."""
        self.wind_clock()
        return max(self.record.ms - self._restart_ms, 0)

    @property
    def _restart_ms(self) -> int:
        attempt, times = self.tree.place.attempt, self.record.bookmark.restart_ms
        return times[attempt - 1] if 0 < attempt <= len(times) else 0

    def attend(self, is_attended: bool) -> None:
        """The clock runs only while the player can see the game."""
        self._is_attended = is_attended
        self.wind_clock()

    def wind_clock(self) -> None:
        now = self._steady_ms()
        if self._ticking_since is not None:
            self.record.ms += max(now - self._ticking_since, 0)
        self._ticking_since = now if self._is_attended and self._is_timed() else None

    def _is_timed(self) -> bool:
        win, tree = self.record.win, self.tree
        if self.record.started is None or self.is_decided:
            return False
        if win and (tree.states[tree.place.end].position.is_won or not 0 < self._restart_ms >= win.ms):
            return False  # Looking back over a win is not play.
        return tree.cursor != ROOT or tree.can_redo

    # Moves

    def use(self, kind: str) -> None:
        self.record.used = tuple(sorted({*self.record.used, kind}))

    def note_advice(self, position: Position, line: Iterable[Move]) -> None:
        """The player has been shown ``line`` from ``position``, so its moves are not their decisions."""
        for move in line:
            if position.refusal(move):
                return
            self._advised.add((position, move))
            position = position.play(move)

    def play(self, moves: list[Move], auto_up: bool, now_ms: int) -> None:
        """Make ``moves`` as one step, and with ``auto_up`` the safe moves that they allow."""
        record, before, made = self.record, self.position, list(moves)
        if auto_up:
            position = replay(before, moves)[-1]
            while (safe := safe_move(position)) is not None:
                made.append(safe)
                position = position.play(safe)
        self._add([Step(made)], Maker.ADVISED if (before, made[0]) in self._advised else Maker.PLAYER)
        if record.started is None and counting.makes_it_played(before, record.used):
            record.started = now_ms
        self._arrive()
        # The first win stands, whatever undo, redo and restart do afterwards.
        if record.win is None and self.is_decided and record.started is not None:
            record.win = counting.win_at_cursor(self.tree, record.used, self.elapsed_ms())

    def follow(self, line: Sequence[Move], maker: Maker) -> None:
        """Go to where ``line`` leads from the start. Moves that the player has only watched win nothing."""
        self.go_to(self.tree.find(line)[0])
        self._add([Step([move]) for move in line[self.tree.frame.move_count :]], maker)
        self._arrive()

    def restart(self) -> None:
        self.wind_clock()
        mark = self.record.bookmark
        times = (*mark.restart_ms[: self.tree.place.attempt], self.record.ms)
        self.record.bookmark = mark._replace(restart_ms=times)
        self.use(counting.RESTART)
        self.tree.restart()
        self._arrive()

    def undo(self) -> None:
        self.use(counting.UNDO)
        self.tree.undo()
        self._arrive()

    def redo(self) -> None:
        self.tree.redo()
        self._arrive()

    def go_to(self, node: int) -> None:
        if self.tree.cursor not in (ROOT, *self.tree.path(node)):
            self.use(counting.UNDO)
        self.tree.go_to(node)
        self._arrive()

    def _add(self, steps: list[Step], maker: Maker) -> None:
        if is_too_large(self.record.tree, with_more=(moves := sum(map(len, steps)))):
            self._make_room(moves)
        tree, changed = self.tree, []
        for step in steps:
            known = tree.nodes.get(id_among(tree.nodes, tree.cursor, step))
            tree.play(step, maker)
            if tree.nodes[tree.cursor] != known:
                changed.append(tree.cursor)
        if changed:
            words = write_nodes({node: tree.nodes[node] for node in changed}, self._last_written)
            self.record.tree = f"{self.record.tree} {words}".lstrip()
            self._last_written = changed[-1]

    def _make_room(self, moves: int) -> None:
        """Abandoned attempts go first. Then the line in play loses its returns to an earlier position."""
        record = self.record.trimmed()
        tree = self.tree.copy()
        tree.remove(tree.nodes.keys() - read_nodes(record.tree).keys())
        if is_too_large(record.tree, with_more=MAX_MOVES // 20):
            tree = tree.without_loops()
            record = replace(record, tree=write_nodes(tree.nodes), dropped=record.dropped + 1)
        if is_too_large(record.tree, with_more=moves):
            raise InputError("game_length", most=MAX_MOVES)
        self.record.tree, self.record.dropped = record.tree, record.dropped
        self._take(self.record, tree)

    def _arrive(self) -> None:
        mark, place = self.record.bookmark, self.tree.place
        self.record.bookmark = Bookmark(
            mark.updated, *place, mark.restart_ms[: len(place.restarts)], mark.unknown
        )
        self.finishing_line = finishing_line(self.position)
        self.wind_clock()

    # Saving

    def note_stored_whole(self) -> None:
        self._stored = copy(self.record), self._last_written

    def recent(self) -> Recent | None:
        """All that has changed since then, unless that takes the whole record."""
        if self._stored is None:
            return None
        (stored, last), record, mark = self._stored, self.record, self.record.bookmark
        added = record.tree[len(stored.tree) :].lstrip()
        as_stored = stored.bookmark._replace(updated=mark.updated, cursor=mark.cursor, end=mark.end)
        moved = {"tree": record.tree, "ms": record.ms, "bookmark": as_stored}
        if len(added) > _LONGEST_RECENT or vars(stored) | moved != vars(record):
            return None
        tree = added if added[:1] in ("", "@") else f"@{last} {added}"
        return Recent(tree, record.ms, mark.updated, mark.cursor, mark.end)
