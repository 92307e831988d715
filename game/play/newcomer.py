"""A new player's first games, which are guided, and the tips that a player has been given."""

from game.play.profile import Profile

GUIDED_GAMES = 3

_NOTES, _TIPS = "newcomer", "tips"
_DEALT, _PLAYED = "dealt", "played"


def _ids(profile: Profile, key: str) -> list[object]:
    """An imported note may hold anything."""
    ids = profile.notes(_NOTES).get(key)
    return ids if isinstance(ids, list) else []


def welcome(profile: Profile) -> None:
    """The player has never had a game on a table."""
    if not began_here(profile):
        profile.note(_NOTES, _PLAYED, [], rank=0)


def began_here(profile: Profile) -> bool:
    """Not so a player whose first games were in an earlier release."""
    return _PLAYED in profile.notes(_NOTES)


def is_new(profile: Profile) -> bool:
    return began_here(profile) and len(_ids(profile, _PLAYED)) < GUIDED_GAMES


def note_dealt(profile: Profile, game_id: str) -> None:
    """We have chosen this game's deal. One that is passed over unplayed is not among the first three."""
    if is_new(profile):
        profile.note(_NOTES, _DEALT, [*_ids(profile, _DEALT)[-GUIDED_GAMES:], game_id])


def note_played(profile: Profile, game_id: str) -> None:
    played = _ids(profile, _PLAYED)
    if is_guided(profile, game_id) and game_id not in played:
        profile.note(_NOTES, _PLAYED, [*played, game_id], rank=len(played) + 1)


def is_guided(profile: Profile, game_id: str) -> bool:
    return game_id in _ids(profile, _PLAYED) or (is_new(profile) and game_id in _ids(profile, _DEALT))


def tips_given(profile: Profile) -> set[str]:
    return set(profile.notes(_TIPS))


def note_tip(profile: Profile, name: str) -> None:
    if name not in profile.notes(_TIPS):
        profile.note(_TIPS, name, True)
