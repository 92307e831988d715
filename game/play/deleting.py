"""Deleting one game, or all past games. A game that is in view must first be replaced by another.

Each raises StorageError if it could delete nothing.
"""

from game.play.profile import Profile
from game.play.store.names import GAME, LEDGER


async def delete_game(profile: Profile, game_id: str) -> None:
    await profile.vault.delete(GAME + game_id)


async def clear_statistics(profile: Profile) -> None:
    """The unfinished games on the tables stay."""
    vault = profile.vault
    await vault.settled()
    games = map(profile.game, {*profile.tables()[1].values(), vault.in_play.removeprefix(GAME)})
    await vault.clear((GAME, LEDGER), kept=[GAME + game.id for game in games if game and not game.win])
