"""Which game is on the table. Every change of a game passes through here, and is saved at once.

Nothing here waits, because the profile keeps the games on the tables in memory, with those that undo leads
back to. Any other is fetched first: by ``prepare`` for an opening, or by the profile for an id.
"""

from binascii import crc32
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from random import Random

from game.play.catalogue import Catalogue
from game.play.game import Game
from game.play.links import Opening
from game.play.profile import Profile
from game.play.store.merging import merged_game
from game.play.store.names import GAME
from game.play.store.record import ANY, DAILY, PROVED_LEVELS, GameRecord, Review
from game.play.store.schema import DamagedError
from game.rules.moves import Move, line_text, parse_line
from game.rules.variants import DEFAULT_VARIANT

_DAY_MS = 24 * 3600 * 1000
_EARLIEST_ZONE_MS = 14 * 3600 * 1000


class Session:
    def __init__(
        self,
        profile: Profile,
        catalogue: Catalogue,
        steady_ms: Callable[[], int],
        random: Random,
        first: Opening | str | None = None,
        game_id: str | None = None,
    ) -> None:
        """Open the link or variant ``first``, else the game ``game_id``, else the last one played."""
        self.profile = profile
        self.catalogue = catalogue
        self._steady_ms = steady_ms
        self._random = random
        self._visit = f"{random.getrandbits(32):08x}"
        self._is_attended = False
        self._undone_games: list[tuple[str, int]] = []
        """Each game that undo has left, and the cursor at which redo returns to it."""
        self._game: Game | None = None
        variant, games = profile.tables()
        self._game = self._load(profile.game(game_id)) or self._load(profile.game(games.get(variant)))
        if self._game:
            profile.vault.in_play = GAME + self._game.record.id
        if isinstance(first, Opening):
            self.open(first)
        elif self._game is None or first not in (None, self._game.record.variant):
            self.switch_variant(first or variant)

    @property
    def game(self) -> Game:
        assert self._game is not None
        return self._game

    # Moves

    def play(self, move: Move, auto_up: bool = False) -> None:
        self._play([move], auto_up)

    def finish(self) -> None:
        if self.game.finishing_line:
            self._play(self.game.finishing_line)

    def _play(self, moves: list[Move], auto_up: bool = False) -> None:
        record = self.game.record
        self.game.play(moves, auto_up)
        if record.started is None:
            record.started = self.profile.now_ms()
            record.previous = self._skip_untouched(record.previous)
        self._forget_undone_games()
        self._save_progress()

    def adopt(self, moves: Iterable[Move]) -> None:
        self.game.adopt(moves)
        self._forget_undone_games()
        self._save_progress()

    @property
    def can_restart(self) -> bool:
        return self.game.history.frame.move_count > 0

    def restart(self) -> None:
        if self.can_restart:
            self.game.restart()
            self._forget_undone_games()
            self._save_progress()

    @property
    def can_undo(self) -> bool:
        record = self.game.record
        return record.cursor > 0 or (record.started is None and self.profile.has_game(record.previous))

    def undo(self) -> None:
        """Take back a step; in a game not yet played, take back its opening."""
        left = self.game.record
        if left.cursor > 0:
            self.go_to(left.cursor - 1)
        elif self.can_undo:
            undone = list(self._undone_games)
            if self.resume(left.previous):
                self._undone_games = [*undone, (left.id, self.game.record.cursor)]
            else:
                left.previous = None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone_games) or self.game.history.cursor < len(self.game.history.steps)

    def redo(self) -> None:
        history = self.game.history
        if self._undone_games and self._undone_games[-1][1] == history.cursor:
            *undone, (game_id, _) = self._undone_games
            self.resume(game_id)
            self._undone_games = undone
        elif history.cursor < len(history.steps):
            self.go_to(history.cursor + 1)

    def go_to(self, cursor: int) -> None:
        self.game.go_to(cursor)
        self._save_progress()

    def go_back_along(self, line: Sequence[Move]) -> None:
        """Take back every step that is no part of ``line``."""
        history = self.game.history
        shared = next(
            (
                count
                for count, (own, other) in enumerate(zip(history.line(), line, strict=False))
                if own != other
            ),
            len(line),
        )
        cursor = history.cursor
        while history.frames[cursor].move_count > shared:
            cursor -= 1
        self.go_to(cursor)

    def record_of(self, game_id: str) -> GameRecord | None:
        """This game, or one that has been fetched."""
        return self.game.record if game_id == self.game.record.id else self.profile.game(game_id)

    def use_help(self, kind: str, game_id: str | None = None) -> None:
        record = self.record_of(game_id or self.game.record.id)
        if record is None or kind in record.help:
            return
        if not (self.game.is_decided if record is self.game.record else record.win):
            record.help = tuple(sorted({*record.help, kind}))
            self._save_record(record)

    def note_review(self, game_id: str, review: Review) -> None:
        if record := self.record_of(game_id):
            record.review = review
            self._save_record(record)

    def _save_record(self, record: GameRecord) -> None:
        self.game.wind_clock()
        self.profile.save(record)

    def take_branch(self, game_id: str) -> None:
        """Resume a game in its next branch. The steps that were on its table become its last."""
        if self.resume(game_id) and (record := self.game.record).branches:
            self.game.wind_clock()
            steps, *others = record.branches
            branches = (*others, record.steps)
            # Going over to another line takes back the moves of this one.
            changed = replace(record, steps=steps, cursor=len(steps.split()), branches=branches, undo=True)
            if game := self._load(changed):
                self._put_on_table(game)
                self._save_progress()

    # Choosing a game

    def new_game(self, variant: str | None = None) -> None:
        variant = variant or self.game.record.variant
        level = str(self.profile.settings["level"])
        number = self.catalogue.pick(self.profile, variant, level, self._random)
        self.begin(Opening.of_deal(variant, number))

    def switch_variant(self, variant: str) -> None:
        """Go to the variant's own game, or deal one."""
        games = self.profile.tables()[1]
        if self.resume(games.get(variant)):
            return
        if not games and variant == DEFAULT_VARIANT:
            self.begin(Opening.of_deal(variant, self.catalogue.first_deal))
        else:
            self.new_game(variant)

    def open_daily(self, variant: str, day: date) -> None:
        self.open(Opening.of_deal(variant, self.catalogue.daily(variant, day)), day.isoformat())

    def open(self, opening: Opening, day: str | None = None) -> None:
        """Resume the game that ``opening`` stands for, if it is unfinished or on a table, or begin it."""
        line = line_text(opening.moves)
        on_tables = {*self.profile.tables()[1].values(), self._game and self._game.record.id}
        records = self.profile.games(_id_prefix(opening))
        for record in sorted(records, key=lambda record: -record.updated):
            is_open = record.is_in_progress or record.id in on_tables or _is_helped_day(record)
            game = self._load(record) if is_open and day in (None, record.day) else None
            if game is None or game.history.start != opening.start:
                continue
            is_replay = record.started is None and record.given
            if line == record.given or line == line_text(game.history.line()) or not (line or is_replay):
                self.resume(record.id)
                return
        self.begin(opening, day or self._day_of(opening))

    def _day_of(self, opening: Opening) -> str | None:
        """A daily deal is one however it is reached, from the moment when its day begins anywhere."""
        if not opening.number or opening.moves:
            return None
        latest = date(1970, 1, 1) + timedelta((self.profile.now_ms() + _EARLIEST_ZONE_MS) // _DAY_MS)
        day = self.catalogue.day_of(opening.start.variant.id, opening.number, latest)
        return day.isoformat() if day else None

    def begin(self, opening: Opening, day: str | None = None) -> None:
        variant, number, line = opening.start.variant.id, opening.number, line_text(opening.moves)
        level = DAILY if day else self.catalogue.level_of(variant, number) if number else ANY
        if number and level in PROVED_LEVELS:
            rounds, met = self.profile.met(variant, level)
            self.profile.set_met(variant, level, rounds, met | {number})
        if self._game:
            # However many deals are passed over, undo finds the last of them, then the last played.
            self._game.record.previous = self._skip_untouched(self._game.record.previous)
        record = GameRecord(
            id=f"{_id_prefix(opening)}{self._random.getrandbits(48):012x}",
            variant=variant,
            deal=str(number) if number else None,
            position=None if number else str(opening.start),
            level=level,
            day=day,
            given=line,
            help=("link",) if line else (),
            steps=line,
            cursor=len(opening.moves),
            updated=self.profile.now_ms(),
            previous=self._displaced_by(variant),
        )
        self.save()
        self._forget_undone_games()
        self._put_on_table(Game(record, self._steady_ms))

    def _displaced_by(self, variant: str) -> str | None:
        """The unfinished game that a new one pushes off its variant's table, or else the one in view."""
        on_tables = self.profile.game(self.profile.tables()[1].get(variant))
        if (
            on_tables
            and on_tables.is_in_progress
            and not (self._game and self._game.record.variant == variant)
        ):
            return on_tables.id
        return self._game.record.id if self._game else None

    def moves_of(self, record: GameRecord) -> Opening | None:
        """A past game's start, with the moves worth watching. None if the record is damaged."""
        try:
            return Game(record, self._steady_ms).opening._replace(moves=tuple(parse_line(record.line())))
        except DamagedError:
            self.profile.vault.set_aside(GAME + record.id)
            return None

    def resume(self, game_id: str | None) -> bool:
        self.save()
        game = self._load(self.profile.game(game_id))
        if game:
            self._put_on_table(game)
        return game is not None

    def game_left_behind(self) -> GameRecord | None:
        """The unfinished game that this one took the place of."""
        record = self.profile.game(self.game.record.previous)
        if record and record.started is None:
            record = self.profile.game(record.previous)
        return record if record and record.is_in_progress else None

    def _load(self, record: GameRecord | None) -> Game | None:
        if record is None:
            return None
        try:
            return Game(record, self._steady_ms)
        except DamagedError:
            self.profile.vault.set_aside(GAME + record.id)
            return None

    def _put_on_table(self, game: Game) -> None:
        self._game = game
        self._undone_games = []
        game.attend(self._is_attended)
        self.profile.vault.in_play = GAME + game.record.id
        self.profile.vault.take_change(GAME + game.record.id)
        self.profile.save(game.record)
        self.profile.put_on_table(game.record)

    def _forget_undone_games(self) -> None:
        while self._undone_games:
            record = self.profile.game(self._undone_games.pop()[0])
            if record and record.started is None and record.id not in self.profile.tables()[1].values():
                self._forget(record)

    def _forget(self, untouched: GameRecord) -> None:
        if not _is_helped_day(untouched):
            self.profile.vault.remove(GAME + untouched.id)

    def _skip_untouched(self, game_id: str | None) -> str | None:
        """Forget untouched games from ``game_id`` back, and give the first one that was played."""
        on_tables = {*self.profile.tables()[1].values(), self.game.record.id}
        while (record := self.profile.game(game_id)) and record.started is None:
            if record.id in on_tables:
                return None
            self._forget(record)
            game_id = record.previous
        return record.id if record else None

    # Saving

    def attend(self, is_attended: bool) -> None:
        self._is_attended = is_attended
        self.game.attend(is_attended)
        self.save()

    def sync(self) -> bool:
        """Take up what another tab did to this game. Tells whether the table has changed."""
        mine = self.game.record
        if not self.profile.vault.take_change(GAME + mine.id):
            return False
        theirs = self.profile.game(mine.id)
        if theirs is None and mine.win:  # Deleted. Only a game still in play is worth saving again.
            self._game = None
            self.switch_variant(mine.variant)
        if theirs is None:
            return mine.win is not None
        self.game.wind_clock()
        both = merged_game(theirs, mine)
        if (both.steps, both.cursor) == (mine.steps, mine.cursor):
            self.game.record = both
            return False
        game = self._load(both)
        if game is None:
            return False
        self._game = game
        self._undone_games = []
        game.attend(self._is_attended)
        return True

    def save(self) -> None:
        """Save the clock and the like."""
        if self._game:
            self._game.wind_clock()
            self.profile.save(self._game.record)

    def _save_progress(self) -> None:
        record = self.game.record
        record.updated = self.profile.now_ms()
        record.edits = {**record.edits, self._visit: record.edits.get(self._visit, 0) + 1}
        self.save()
        self.profile.put_on_table(record)


async def prepare(profile: Profile, opening: Opening) -> None:
    """Fetch the games that ``Session.open`` may resume."""
    await profile.fetch_games(_id_prefix(opening))


def _is_helped_day(record: GameRecord) -> bool:
    """Help before the first move stays with a daily deal, or leaving it would clear the way to gold."""
    return bool(record.day and record.help) and record.win is None


def _id_prefix(opening: Opening) -> str:
    """Ids begin with the start, so that a link finds its game without reading every record."""
    start = opening.number or f"p{crc32(str(opening.start).encode()):08x}"
    return f"{opening.start.variant.id}-{start}-"
