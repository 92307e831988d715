"""Which game is in view. Every change of a game passes through here, and is saved at once.

Each variant has a table, and a game that is left unfinished on it is not given up. A game that a link opens
is only in view: it takes the table with the player's first move in it.

Nothing here waits, because the profile keeps the games on the tables in memory, with those that undo leads
back to. Any other is fetched first: by ``finding.prepare`` for an opening, or by the profile for an id.
"""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.play import counting, newcomer
from game.play.catalogue import Catalogue
from game.play.finding import day_of, deal_of_day, id_prefix, is_helped_day, leads_to
from game.play.game import Game
from game.play.links import Opening
from game.play.profile import WAY_BACK, Profile
from game.play.store.names import TABLES
from game.play.store.record import ANY, DAILY, PROVED_LEVELS, Bookmark, GameRecord, Review
from game.play.store.schema import DamagedError
from game.play.tree import Maker, Place
from game.rules.moves import Move
from game.rules.variants import DEFAULT_VARIANT

WATCHED = "replay"
"""The kind of help that moves give which the player has only watched."""


class Elsewhere(Enum):
    """What another tab has done to the game in view."""

    MOVED = auto()
    DELETED = auto()


class _UndoneGame(NamedTuple):
    id: str
    was_on_table: bool
    redone_from: Place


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
        self._is_attended = False
        self._undone_games: list[_UndoneGame] = []
        self._game: Game | None = None
        variant, games = profile.tables()
        if not games:
            newcomer.welcome(profile)
        if game := self._load(profile.game(game_id)) or self._load(profile.game(games.get(variant))):
            self._show(game)
        if isinstance(first, Opening):
            self.open(first)
        elif self._game is None or first not in (None, self._game.record.variant):
            self.switch_variant(first or variant, is_link=first is not None)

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
        was_untouched = record.started is None
        self.game.play(moves, auto_up, self.profile.now_ms())
        if was_untouched and record.started is not None:
            newcomer.note_played(self.profile, record.id)
            displaced = self._displaced_by(record.variant)
            self.profile.put_on_table(record)
            played = self._skip_untouched(record.previous)
            record.previous = displaced or played
        self._forget_undone_games()
        self._save_progress()

    @property
    def can_restart(self) -> bool:
        return self.game.tree.frame.move_count > 0

    def restart(self) -> None:
        if self.can_restart:
            self.game.restart()
            self._forget_undone_games()
            self._save_progress()

    @property
    def can_undo(self) -> bool:
        record = self.game.record
        return self.game.tree.can_undo or (record.started is None and self.profile.has_game(record.previous))

    def undo(self) -> None:
        """Take back a step; in a game not yet played, take back its opening."""
        left = self.game.record
        if self.game.tree.can_undo:
            self.game.undo()
            self._save_progress()
        elif self.can_undo:
            undone, was_on_table = self._undone_games, self._is_on_table(left)
            if not self.view(left.previous):
                left.previous = None
                return
            record = self.game.record
            self._undone_games = [*undone, _UndoneGame(left.id, was_on_table, self.game.tree.place)]
            if record.started is not None or (was_on_table and counting.LINK not in record.used):
                self.profile.put_on_table(record)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone_games) or self.game.tree.can_redo

    def redo(self) -> None:
        if self._undone_games and self._undone_games[-1].redone_from == self.game.tree.place:
            *undone, last = self._undone_games
            if self.view(last.id) and last.was_on_table:
                self.profile.put_on_table(self.game.record)
            self._undone_games = undone
        elif self.game.tree.can_redo:
            self.game.redo()
            self._save_progress()

    def go_to(self, node: int) -> None:
        """To any node of the game's tree. To go back, or over to another branch, counts as undo."""
        self.game.go_to(node)
        self._save_progress()

    def play_from(self, watched: Opening, game_id: str | None = None) -> None:
        """Go on from the end of moves that were being watched.

        With ``game_id`` they are that game's own, or advice on it, and it goes on. So does a game of the
        player's that has them all. Any others are somebody else's, and begin a game as their link would.
        """
        if game_id is None and (own := self.own_game(watched)) and (watched.moves or not own.record.win):
            game_id = own.record.id
        if game_id and self.view(game_id) and self.game.tree.start == watched.start:
            if not (self.game.tree.find(watched.moves)[1] or counting.help_in(self.game.record.used)):
                self.use_help(WATCHED)
            self.game.follow(watched.moves, Maker.REPLAY)
            self._forget_undone_games()
            self._save_progress()
        else:
            self.open_anew(watched)
            self.use_help(WATCHED)

    # What is known of a game

    def record_of(self, game_id: str) -> GameRecord | None:
        """This game, or one that has been fetched."""
        return self.game.record if game_id == self.game.record.id else self.profile.game(game_id)

    def game_of(self, game_id: str) -> Game | None:
        """The same, with its tree. Only the game in view may be played on."""
        return self._game_from(record) if (record := self.record_of(game_id)) else None

    def use_help(self, kind: str, game_id: str | None = None) -> None:
        record = self.record_of(game_id or self.game.record.id)
        if record is None or kind in record.used:
            return
        if not (self.game.is_decided if record is self.game.record else record.win):
            record.used = tuple(sorted({*record.used, kind}))
            self._save_record(record)

    def games_helped_by(self, watched: Opening) -> list[str]:
        """The ids of the fetched games for which it would be help, and the first, to watch these moves."""
        if not watched.moves or ((own := self.own_game(watched)) and own.record.is_from_deal):
            return []
        records = self.profile.games(id_prefix(watched))
        return [
            record.id
            for record in records
            if (record.is_in_progress or self._is_at_hand(record)) and record.has_medal_at_stake
        ]

    def note_review(self, game_id: str, review: Review) -> None:
        """A win's accuracy stands once it is stored."""
        record = self.record_of(game_id)
        if record and not (record.win and record.rating):
            record.review = review
            self._save_record(record)

    def _save_record(self, record: GameRecord) -> None:
        if record is self.game.record:
            self.save()
        else:
            self.profile.store.attempt(record.id, lambda: self.profile.save(record))

    # Choosing a game

    def new_game(self, variant: str | None = None) -> None:
        self.begin(self._new_deal(variant or self.game.record.variant))
        newcomer.note_dealt(self.profile, self.game.record.id)

    def _new_deal(self, variant: str) -> Opening:
        level = str(self.profile.settings["level"])
        if (variant, level) == (DEFAULT_VARIANT, PROVED_LEVELS[0]) and newcomer.is_new(self.profile):
            met = self.profile.met(variant, level)[1]
            if starters := [number for number in self.catalogue.starters if number not in met]:
                return Opening.of_deal(variant, starters[0])
        return Opening.of_deal(variant, self.catalogue.pick(self.profile, variant, level, self._random))

    def switch_variant(self, variant: str, is_link: bool = False) -> None:
        """Go to the variant's own game, or deal one."""
        games = self.profile.tables()[1]
        if not self.view(games.get(variant)):
            self._begin(self._new_deal(variant))
            newcomer.note_dealt(self.profile, self.game.record.id)
        self.profile.put_on_table(self.game.record, is_last_played=not (is_link and self._is_in_use(None)))

    def begin(self, opening: Opening, day: str | None = None) -> None:
        """Deal a new game onto its table."""
        self._begin(opening, day)
        self.profile.put_on_table(self.game.record)

    def resume(self, game_id: str | None) -> bool:
        """Put a game back on its table."""
        left = self.game.record
        if not self.view(game_id):
            return False
        self._skip_untouched(left.id)
        self.profile.put_on_table(self.game.record)
        return True

    def view(self, game_id: str | None) -> bool:
        """Show a game, and leave the tables as they are."""
        if self._game and game_id == self._game.record.id:
            return True
        if game := self._load(self.profile.game(game_id)):
            self._show(game)
        return game is not None

    def open_daily(self, variant: str, day: date) -> None:
        self.open(deal_of_day(self.profile, self.catalogue, variant, day), day.isoformat())

    def open(self, opening: Opening, day: str | None = None) -> None:
        """Show the game that a link stands for: the player's own, as it was left, or else a new one."""
        own = self.own_game(opening, day)
        if own is None:
            self.open_anew(opening, day)
            return
        is_past = own.record.win and not self._is_at_hand(own.record)
        self.view(own.record.id)
        if is_past:
            self.game.go_to(self.game.tree.find(opening.moves)[0])

    def open_anew(self, opening: Opening, day: str | None = None) -> None:
        """Show a new game. A bare deal takes its table at once, if that displaces nothing."""
        self._begin(opening, day or day_of(self.catalogue, opening, self.profile.now_ms()))
        if not (opening.moves or self._is_in_use(None) or self._is_in_use(opening.start.variant.id)):
            self.profile.put_on_table(self.game.record)

    def own_game(self, opening: Opening, day: str | None = None) -> Game | None:
        """The fetched game that ``opening`` is a link to: that in view first, then those from the deal."""

        def rank(record: GameRecord) -> tuple[int, ...]:
            is_in_view = self._game is not None and record.id == self._game.record.id
            is_first = is_in_view and bool(opening.moves or record.is_from_deal)
            return is_first, record.is_from_deal, is_in_view, record.bookmark.updated

        records = [each for each in self.profile.games(id_prefix(opening)) if day in (None, each.day)]
        for record in sorted(records, key=rank, reverse=True):
            is_open = record.is_in_progress or self._is_at_hand(record) or is_helped_day(record)
            game = self._game_from(record) if is_open or (record.win and opening.moves) else None
            if game and leads_to(opening, game):
                return game
        return None

    def _is_on_table(self, record: GameRecord) -> bool:
        return record.id in self.profile.tables()[1].values()

    def _is_at_hand(self, record: GameRecord) -> bool:
        return record.id == self.profile.store.in_play or self._is_on_table(record)

    def _is_in_use(self, variant: str | None) -> bool:
        """Has the game on a variant's table been played? With None, that of the last variant."""
        last, games = self.profile.tables()
        record = self.profile.game(games.get(variant or last))
        return record is not None and record.started is not None

    def _begin(self, opening: Opening, day: str | None = None) -> None:
        variant, number = opening.start.variant.id, opening.number
        level = DAILY if day else self.catalogue.level_of(variant, number) if number else ANY
        if number and level in PROVED_LEVELS:
            rounds, met = self.profile.met(variant, level)
            self.profile.set_met(variant, level, rounds, met | {number})
        previous = self._game.record if self._game else None
        if previous:
            # However many deals are passed over, undo finds the last of them, then the last played.
            previous.previous = self._skip_untouched(previous.previous)
        displaced = None if previous and previous.variant == variant else self._displaced_by(variant)
        record = GameRecord(
            id=f"{id_prefix(opening)}{self._random.getrandbits(48):012x}",
            variant=variant,
            deal=str(number) if number else None,
            position=None if number else str(opening.start),
            level=level,
            day=day,
            bookmark=Bookmark(self.profile.now_ms()),
            used=(counting.LINK,) if opening.moves else (),
            previous=displaced or (previous.id if previous else None),
        )
        game = Game(record, self._steady_ms)
        game.follow(opening.moves, Maker.LINK)
        self._forget_undone_games()
        self._show(game)

    def _displaced_by(self, variant: str) -> str | None:
        """The unfinished game that a new one pushes off its variant's table."""
        game_id = self.profile.tables()[1].get(variant)
        record = None if self._game and game_id == self._game.record.id else self.profile.game(game_id)
        return record.id if record and record.is_in_progress else None

    def game_left_behind(self) -> GameRecord | None:
        """The unfinished game that this one took the place of."""
        record = self.profile.game(self.game.record.previous)
        if record and record.started is None:
            record = self.profile.game(record.previous)
        return record if record and record.is_in_progress else None

    def _game_from(self, record: GameRecord) -> Game | None:
        return self._game if self._game and self._game.record.id == record.id else self._load(record)

    def _load(self, record: GameRecord | None) -> Game | None:
        if record is None:
            return None
        try:
            return Game(record, self._steady_ms)
        except DamagedError:
            self.profile.set_aside(record.id)
            return None

    def _show(self, game: Game) -> None:
        self.save(is_whole=True)
        self._game = game
        self._undone_games = []
        game.attend(self._is_attended)
        self.profile.store.in_play = game.record.id
        self.profile.is_changed_elsewhere(game.record.id, is_heeded=True)
        self.save()

    def _forget_undone_games(self) -> None:
        while self._undone_games:
            record = self.profile.game(self._undone_games.pop().id)
            if record and record.started is None and not self._is_at_hand(record):
                self._forget(record)

    def _forget(self, untouched: GameRecord) -> None:
        if not is_helped_day(untouched):
            self.profile.forget(untouched.id)

    def _skip_untouched(self, game_id: str | None) -> str | None:
        """Forget untouched games from ``game_id`` back, up to one that was played or is on a table."""
        for _ in range(WAY_BACK):
            record = self.profile.game(game_id)
            if record is None or record.started is not None or self._is_at_hand(record):
                return record.id if record else None
            self._forget(record)
            game_id = record.previous
        return None

    # Saving

    def attend(self, is_attended: bool) -> None:
        self._is_attended = is_attended
        self.game.attend(is_attended)
        self.save()

    def sync(self) -> Elsewhere | None:
        """Take up what another tab did to this game. Tells what has become of the table, if anything."""
        game, profile = self.game, self.profile
        mine = game.record
        if not profile.is_changed_elsewhere(mine.id, is_heeded=True):
            return None
        theirs = profile.game(mine.id)
        if theirs is None and self._is_deleted(mine):
            profile.forget(mine.id)
            self._game = None
            self.switch_variant(mine.variant)
            return Elsewhere.DELETED
        game.wind_clock()
        before = game.tree.cursor
        try:
            game.take(mine.merged(theirs or mine))
        except DamagedError:
            profile.set_aside(mine.id)
            game.take(mine)
        if theirs is None:
            self.save()
        if game.tree.cursor == before:
            return None
        self._undone_games = []
        return Elsewhere.MOVED

    def _is_deleted(self, record: GameRecord) -> bool:
        """Of a game that the store has lost. If the tables have gone too, the browser has erased it all."""
        store = self.profile.store
        return record.started is not None and store.has(TABLES) and not store.troubles

    def save(self, is_whole: bool = False) -> None:
        """Save the clock and the like."""
        game, profile = self._game, self.profile
        if game is None:
            return

        def write() -> None:
            record = game.record
            game.wind_clock()
            if (
                profile.is_changed_elsewhere(record.id)
                and not profile.has_game(record.id)
                and self._is_deleted(record)
            ):
                return
            if is_whole or not profile.save_recent(record.id, game.recent()):
                profile.save(record)
                game.note_stored_whole()

        profile.store.attempt(game.record.id, write)

    def _save_progress(self) -> None:
        record = self.game.record
        record.bookmark = record.bookmark._replace(updated=self.profile.after(record.bookmark.updated))
        self.save()
        if record.started is not None:
            self.profile.put_on_table(record)
