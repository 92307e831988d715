"""Everything that a player keeps: settings, games, which game is on each table, the deals met, notes."""

from collections.abc import Callable, Iterable

from game.play import settings
from game.play.store import shelf
from game.play.store.backend import StorageError, Texts
from game.play.store.names import GAME, MET, NOTES, SETTINGS, TABLES, TO_ENTER
from game.play.store.record import GameRecord
from game.play.store.schema import Json
from game.play.store.tasks import spawn
from game.play.store.vault import Vault
from game.rules.variants import DEFAULT_VARIANT, VARIANTS

_MOST_GAMES_OF_A_START = 40
_MOST_RESULTS_WAITING = 25


class Profile:
    def __init__(self, vault: Vault, now_ms: Callable[[], int]) -> None:
        self.vault = vault
        self.now_ms = now_ms
        self.settings = settings.settings_from({})
        self.on_change: Callable[[], object] = tuple
        """Called when something has changed unasked: by another tab, or in what can be saved."""
        vault.on_change = self._tell_change
        vault.on_results = lambda: spawn(self._keep_ledger())

    # Fetching

    async def load(self, game_id: str | None = None, first_read: Texts | None = None) -> None:
        """Fetch all that a session needs to start, with ``game_id`` if the tab was showing one."""
        await self.vault.start(first_read)
        await self._fetch_with_way_back([game_id, *self.tables()[1].values()])
        self._read_settings()

    async def refresh(self, names: Iterable[str] | None = None) -> None:
        """Take up what has been written elsewhere to these records, or to any."""
        await self.vault.refresh(names)
        await self._fetch_with_way_back(self.tables()[1].values())
        self._tell_change()

    async def notice_shelf(self, key: str) -> None:
        """Another tab has written to the shelf. Its spare copies matter only with no database to share."""
        name = shelf.name_of(key)
        if name and key.startswith(shelf.FORMAT_1):
            await self.vault.take_up()
            await self.refresh([])
        elif name and self.vault.unsaved:
            await self.refresh([name])

    async def fetch_game(self, game_id: str | None) -> GameRecord | None:
        await self._fetch_with_way_back([game_id])
        return self.game(game_id)

    async def fetch_games(self, id_prefix: str) -> None:
        await self.vault.fetch_some(GAME + id_prefix, _MOST_GAMES_OF_A_START)

    async def _fetch_with_way_back(self, game_ids: Iterable[str | None]) -> None:
        """Undo leads from an untouched game to the one before it, at most twice."""
        for _ in range(3):
            wanted = [game_id for game_id in game_ids if game_id]
            await self.vault.fetch(GAME + game_id for game_id in wanted)
            game_ids = [game.previous for game in map(self.game, wanted) if game and game.started is None]

    def _tell_change(self) -> None:
        self._read_settings()
        self.on_change()

    async def _keep_ledger(self) -> None:
        """Enter results now and then, so that statistics never find many waiting."""
        try:
            waiting = await self.vault.database.count(TO_ENTER, TO_ENTER + "~")
        except StorageError:
            return
        if waiting > _MOST_RESULTS_WAITING:
            from game.play.store.ledger import catch_up

            await catch_up(self.vault)

    # Settings and tables

    def _read_settings(self) -> None:
        self.settings = settings.settings_from(self.vault.read(SETTINGS) or {})

    def choose(self, name: str, value: settings.Value) -> None:
        self._update(SETTINGS, {name: value})
        self._read_settings()

    def tables(self) -> tuple[str, dict[str, str]]:
        """The variant last played, and the id of each variant's game."""
        data = self.vault.read(TABLES) or {"variant": DEFAULT_VARIANT, "games": {}}
        return data["variant"] if data["variant"] in VARIANTS else DEFAULT_VARIANT, data["games"]

    def put_on_table(self, record: GameRecord) -> None:
        variant, games = self.tables()
        if (variant, games.get(variant)) != (record.variant, record.id):
            self._update(TABLES, {"variant": record.variant, "games": {**games, record.variant: record.id}})

    def _update(self, name: str, changes: Json) -> None:
        stored = self.vault.read(name) or {}
        self.vault.write(name, {**stored, **changes, "updated": self._after(stored.get("updated") or 0)})

    def _after(self, earlier: int) -> int:
        """The time, unless a wrong clock has put ``earlier`` in the future."""
        return max(self.now_ms(), earlier + 1)

    # Games in memory

    def has_game(self, game_id: str | None) -> bool:
        return game_id is not None and self.vault.has(GAME + game_id)

    def game(self, game_id: str | None) -> GameRecord | None:
        """A game that has been fetched, unless it is of a variant that only a later release knows."""
        data = self.vault.read(GAME + game_id) if game_id else None
        return GameRecord.from_json(data) if data and data["variant"] in VARIANTS else None

    def games(self, id_prefix: str = "") -> list[GameRecord]:
        """Those that have been fetched."""
        records = (self.game(name.removeprefix(GAME)) for name in self.vault.names(GAME + id_prefix))
        return [record for record in records if record]

    def save(self, record: GameRecord) -> None:
        self.vault.write(GAME + record.id, record.to_json())

    # Deals met, and notes

    def met(self, variant: str, level: str) -> tuple[int, set[int]]:
        """How often the level has been used up, and the deals met since."""
        data = self.vault.read(f"{MET}{variant}:{level}") or {"round": 0, "deals": []}
        return data["round"], set(data["deals"])

    def set_met(self, variant: str, level: str, rounds: int, deals: set[int]) -> None:
        name = f"{MET}{variant}:{level}"
        self.vault.write(name, {**(self.vault.read(name) or {}), "round": rounds, "deals": sorted(deals)})

    def notes(self, kind: str) -> Json:
        """Small values by key, such as the result of each puzzle. They travel in export and import."""
        notes = (self.vault.read(NOTES + kind) or {"notes": {}})["notes"]
        return {key: note["value"] for key, note in notes.items() if note.get("value") is not None}

    def note(self, kind: str, key: str, value: object, rank: int | None = None) -> None:
        """Keep any JSON value under ``key``, or remove it with None.

        A merge keeps every key. Of two values for one key, here or in a merge, the higher ``rank``
        stands: give a score to keep the best value, or none to keep the latest.
        """
        stored = self.vault.read(NOTES + kind) or {"notes": {}}
        earlier = stored["notes"].get(key, {"rank": -1})
        rank = self._after(earlier["rank"]) if rank is None else rank
        if rank >= earlier["rank"]:
            stored["notes"][key] = {**earlier, "rank": rank, "value": value}
            self.vault.write(NOTES + kind, stored)
