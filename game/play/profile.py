"""Everything that a player keeps: settings, games, which game is on each table, the deals met, notes."""

from collections.abc import Callable, Iterable

from game.play import settings
from game.play.store.backend import LAST, StorageError, Texts
from game.play.store.names import GAME, MET, NOTES, RECENT, SETTINGS, SPARE, TABLES, TO_ENTER, name_in
from game.play.store.record import GameRecord, Recent
from game.play.store.schema import Json
from game.play.store.store import Store
from game.play.store.tasks import spawn
from game.rules.variants import DEFAULT_VARIANT, VARIANTS

WAY_BACK = 3
"""Games: undo leads from an untouched one to the one before it, at most twice."""

_MOST_GAMES_OF_A_START = 40
_MOST_RESULTS_WAITING = 25


class Profile:
    def __init__(self, store: Store, now_ms: Callable[[], int]) -> None:
        self.store = store
        self.now_ms = now_ms
        self.settings = settings.settings_from({})
        self.on_change: Callable[[], object] = tuple
        """Called when something has changed unasked: by another tab, or in what can be saved."""
        self._own_recent: Json | None = None
        store.on_change = self._tell_change
        store.on_results = lambda: spawn(self._keep_ledger())

    # Fetching

    async def load(self, game_id: str | None = None, first_read: Texts | None = None) -> None:
        """Fetch all that a session needs to start, with ``game_id`` if the tab was showing one."""
        await self.store.start(first_read)
        await self._fetch_with_way_back([game_id, *self.tables()[1].values()])
        self._read_settings()

    async def refresh(self, names: Iterable[str] | None = None) -> None:
        """Take up what has been written elsewhere to these records, or to any."""
        await self.store.refresh(names)
        await self._fetch_with_way_back(self.tables()[1].values())
        self._tell_change()

    async def notice_key(self, key: str) -> None:
        """Another tab has written to localStorage. A spare copy matters only with no database to share."""
        name = name_in(key)
        if name and not key.startswith(SPARE):
            await self.store.take_up()
            await self.refresh([])
        elif name and self.store.unsaved:
            await self.refresh([name])

    async def fetch_game(self, game_id: str | None) -> GameRecord | None:
        await self._fetch_with_way_back([game_id])
        return self.game(game_id)

    async def fetch_games(self, id_prefix: str) -> None:
        await self.store.fetch_between(GAME + id_prefix, GAME + id_prefix + LAST, _MOST_GAMES_OF_A_START)

    async def _fetch_with_way_back(self, game_ids: Iterable[str | None]) -> None:
        for _ in range(WAY_BACK):
            wanted = [game_id for game_id in game_ids if game_id]
            await self.store.fetch(GAME + game_id for game_id in wanted)
            game_ids = [game.previous for game in map(self.game, wanted) if game and game.started is None]

    def _tell_change(self) -> None:
        self._read_settings()
        self.on_change()

    async def _keep_ledger(self) -> None:
        """Enter results now and then, so that statistics never find many waiting."""
        try:
            waiting = await self.store.database.count(TO_ENTER, TO_ENTER + "~")
        except StorageError:
            return
        if waiting > _MOST_RESULTS_WAITING:
            from game.play.store.ledger import catch_up

            await catch_up(self.store)

    # Settings and tables

    def _read_settings(self) -> None:
        self.settings = settings.settings_from(self.store.read(SETTINGS) or {})

    def choose(self, name: str, value: settings.Value) -> None:
        self._update(SETTINGS, {name: value})
        self._read_settings()

    def tables(self) -> tuple[str, dict[str, str]]:
        """The variant last played, and the id of each variant's game."""
        data = self.store.read(TABLES) or {"variant": DEFAULT_VARIANT, "games": {}}
        return data["variant"] if data["variant"] in VARIANTS else DEFAULT_VARIANT, data["games"]

    def waiting_games(self) -> list[str]:
        """The ids of those that came from another device's table."""
        return list((self.store.read(TABLES) or {}).get("waiting") or ())

    def open_games(self) -> list[str]:
        """The ids of those that are not given up, though they may be unfinished."""
        return [*self.tables()[1].values(), *self.waiting_games()]

    def put_on_table(self, record: GameRecord, is_last_played: bool = True) -> None:
        last, games = self.tables()
        variant = record.variant if is_last_played else last
        if (last, games.get(record.variant)) != (variant, record.id):
            waiting = [game_id for game_id in self.waiting_games() if game_id != record.id]
            self._update(
                TABLES, {"variant": variant, "games": games | {record.variant: record.id}, "waiting": waiting}
            )

    def _update(self, name: str, changes: Json) -> None:
        stored = self.store.read(name) or {}
        self.store.write(name, {**stored, **changes, "updated": self.after(stored.get("updated") or 0)})

    def after(self, earlier: int) -> int:
        """The time, unless a wrong clock has put ``earlier`` in the future."""
        return max(self.now_ms(), earlier + 1)

    # Games in memory

    def has_game(self, game_id: str | None) -> bool:
        return game_id is not None and self.store.has(GAME + game_id)

    def game(self, game_id: str | None) -> GameRecord | None:
        """A game that has been fetched, unless it is of a variant that only a later release knows."""
        data = self.store.read(GAME + game_id) if game_id else None
        if data is None or data["variant"] not in VARIANTS:
            return None
        return GameRecord.from_json(data).with_recent(self.store.read(RECENT + data["id"]))

    def games(self, id_prefix: str = "") -> list[GameRecord]:
        """Those that have been fetched."""
        records = (self.game(name.removeprefix(GAME)) for name in self.store.names(GAME + id_prefix))
        return [record for record in records if record]

    def save(self, record: GameRecord) -> None:
        """Store a game whole, with whatever another tab has done to it meanwhile."""
        if self.is_changed_elsewhere(record.id) and (theirs := self.game(record.id)):
            record = record.merged(theirs)
        self.store.write(GAME + record.id, record.to_json())
        # Another tab's recent moves may hang from moves that this one has yet to hear of.
        theirs_recent = self._recent_from_elsewhere(record.id)
        if not self.store.unsaved and (theirs_recent is None or record.has_moves_of(theirs_recent)):
            self.store.remove(RECENT + record.id)

    def save_recent(self, game_id: str, recent: Recent | None) -> bool:
        """Tells whether that will do. It does only on top of a game that is safely stored as it was left."""
        is_as_left = self.has_game(game_id) and not self.is_changed_elsewhere(game_id)
        if recent is None or self.store.unsaved or not is_as_left or self._recent_from_elsewhere(game_id):
            return False
        self.store.write(RECENT + game_id, data := recent.to_json())
        self._own_recent = data
        return True

    def _recent_from_elsewhere(self, game_id: str) -> Json | None:
        data = self.store.read(RECENT + game_id)
        return None if data == self._own_recent else data

    def is_changed_elsewhere(self, game_id: str, is_heeded: bool = False) -> bool:
        changes = [self.store.is_changed_elsewhere(kind + game_id, is_heeded) for kind in (GAME, RECENT)]
        return any(changes)

    def forget(self, game_id: str) -> None:
        for kind in (GAME, RECENT):
            self.store.remove(kind + game_id)

    def set_aside(self, game_id: str) -> None:
        for kind in (GAME, RECENT):
            self.store.set_aside(kind + game_id)

    async def clear_statistics(self) -> None:
        """The unfinished games on the tables stay. Raises StorageError if it could delete nothing."""
        await self.store.settled()
        games = map(self.game, {*self.tables()[1].values(), self.store.in_play})
        await self.store.delete_games_but(game.id for game in games if game and not game.win)

    # Deals met, and notes

    def met(self, variant: str, level: str) -> tuple[int, set[int]]:
        """How often the level has been used up, and the deals met since."""
        data = self.store.read(f"{MET}{variant}:{level}") or {"round": 0, "deals": []}
        return data["round"], set(data["deals"])

    def set_met(self, variant: str, level: str, rounds: int, deals: set[int]) -> None:
        name = f"{MET}{variant}:{level}"
        self.store.write(name, {**(self.store.read(name) or {}), "round": rounds, "deals": sorted(deals)})

    def notes(self, kind: str) -> Json:
        """Small values by key, such as the result of each puzzle. They travel in export and import."""
        notes = (self.store.read(NOTES + kind) or {"notes": {}})["notes"]
        return {key: note["value"] for key, note in notes.items() if note.get("value") is not None}

    def note(self, kind: str, key: str, value: object, rank: int | None = None) -> None:
        """Keep any JSON value under ``key``, or remove it with None.

        A merge keeps every key. Of two values for one key, here or in a merge, the higher ``rank``
        stands: give a score to keep the best value, or none to keep the latest.
        """
        stored = self.store.read(NOTES + kind) or {"notes": {}}
        earlier = stored["notes"].get(key, {"rank": -1})
        rank = self.after(earlier["rank"]) if rank is None else rank
        if rank >= earlier["rank"]:
            stored["notes"][key] = {**earlier, "rank": rank, "value": value}
            self.store.write(NOTES + kind, stored)
