"""Everything that a player keeps: settings, games, which game is on each table, the deals met.

Each game has a key of its own, so that two tabs never rewrite a shared list of results.
"""

from collections.abc import Callable

from game.play import settings
from game.play.record import GameRecord
from game.play.schema import DamagedError, Json, checked, choice, field, list_of
from game.play.vault import Storage, Trouble, Vault
from game.rules.variants import DEFAULT_VARIANT, VARIANTS

SETTINGS, TABLES, GAME, MET = "settings", "tables", "game:", "met:"


def validate(name: str, data: Json) -> None:
    if name == SETTINGS:
        settings.chosen_from_json(data)
    elif name == TABLES:
        choice(data, "variant", VARIANTS)
        for game_id in field(data, "games", dict).values():
            checked(game_id, str, "games")
    elif name.startswith(MET):
        field(data, "round", int)
        list_of(data, "deals", int)
    elif name != GAME + GameRecord.from_json(data).id:
        raise DamagedError("id")


class Profile:
    def __init__(
        self,
        storage: Storage,
        now_ms: Callable[[], int],
        report: Callable[[Trouble], None] = lambda trouble: None,
    ) -> None:
        self.vault = Vault(storage, validate, report)
        self.now_ms = now_ms
        self.settings: settings.Settings = {}
        self.load_settings()

    def load_settings(self) -> None:
        chosen = settings.chosen_from_json(self.vault.read(SETTINGS) or {})
        self.settings = {name: chosen.get(name, default) for name, default in settings.DEFAULTS.items()}

    def choose(self, name: str, value: settings.Value) -> None:
        stored = self.vault.read(SETTINGS) or {}
        self.vault.write(SETTINGS, {**stored, name: value, "updated": self.now_ms()})
        self.load_settings()

    def tables(self) -> tuple[str, dict[str, str]]:
        """The variant last played, and the id of each variant's game."""
        data = self.vault.read(TABLES) or {"variant": DEFAULT_VARIANT, "games": {}}
        return data["variant"], data["games"]

    def seat(self, record: GameRecord) -> None:
        variant, games = self.tables()
        if (variant, games.get(variant)) != (record.variant, record.id):
            self.vault.write(
                TABLES, {"variant": record.variant, "games": {**games, record.variant: record.id}}
            )

    def game(self, game_id: str | None) -> GameRecord | None:
        data = self.vault.read(GAME + game_id) if game_id else None
        return None if data is None else GameRecord.from_json(data)

    def games(self, id_prefix: str = "") -> list[GameRecord]:
        records = (self.game(name.removeprefix(GAME)) for name in self.vault.names(GAME + id_prefix))
        return [record for record in records if record]

    def save(self, record: GameRecord) -> None:
        self.vault.write(GAME + record.id, record.to_json())

    def met(self, variant: str, level: str) -> tuple[int, set[int]]:
        """How often the level has been used up, and the deals met since."""
        data = self.vault.read(f"{MET}{variant}:{level}") or {"round": 0, "deals": []}
        return data["round"], set(data["deals"])

    def set_met(self, variant: str, level: str, rounds: int, deals: set[int]) -> None:
        self.vault.write(f"{MET}{variant}:{level}", {"round": rounds, "deals": sorted(deals)})
