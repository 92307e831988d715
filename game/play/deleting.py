"""Deleting one game, or all past games. A game that is in view must first be replaced by another."""

from game.play.profile import Profile
from game.play.store.backend import Change, Texts
from game.play.store.names import GAME, LEDGER
from game.play.store.results import entries_for
from game.play.store.schema import dump


async def delete_game(profile: Profile, game_id: str) -> None:
    await profile.fetch_game(game_id)
    profile.vault.remove(GAME + game_id)
    await profile.vault.settled()


async def clear_statistics(profile: Profile) -> None:
    """Delete every game but the unfinished ones on the tables, or raise StorageError and delete none."""
    vault = profile.vault
    await vault.settled()
    games = map(profile.game, {*profile.tables()[1].values(), vault.in_play.removeprefix(GAME)})
    kept = {GAME + game.id: dump(game.to_json()) for game in games if game and not game.win}
    writes: Texts = dict(kept)
    for name, text in kept.items():
        writes |= entries_for(name, None, text)
    await vault.clear(Change(writes, {}, cleared=(GAME, LEDGER)))
