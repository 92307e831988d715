"""Export and import of a whole profile as one file."""

import json

from game.play.profile import GAME, MET, SETTINGS, TABLES, Profile, validate
from game.play.record import GameRecord, merged
from game.play.schema import (
    FORMAT_VERSION,
    DamagedError,
    Json,
    NewerFormatError,
    check_version,
    checked,
    field,
    load_object,
    optional,
)
from game.play.vault import SET_ASIDE
from game.rules.errors import InputError, quote

MAX_FILE_BYTES = 20 * 1024 * 1024
_FORMAT = "yukon-export"


def export_text(profile: Profile) -> str:
    vault = profile.vault
    names = [SETTINGS, TABLES, *vault.names(MET), *vault.names(GAME)]
    records = {name: data for name in names if (data := vault.read(name))}
    contents = {"records": records, "set_aside": vault.damaged_texts()}
    return json.dumps({"format": _FORMAT, "version": FORMAT_VERSION, **contents}, indent=1) + "\n"


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError("file_size", most=MAX_FILE_BYTES // 2**20)


def import_file(profile: Profile, content: bytes) -> int:
    """Merge an export into the profile, and count the games that were added or brought forward.

    The whole file is checked first, so that a bad one changes nothing.
    """
    records, set_aside = _parse(content)
    games = [GameRecord.from_json(data) for name, data in records.items() if name.startswith(GAME)]
    changed = sum(_merge_game(profile, game) and game.started is not None for game in games)
    for name, data in records.items():
        if name == SETTINGS:
            _merge_settings(profile, data)
        elif name == TABLES:
            _merge_tables(profile, data)
        elif name.startswith(MET):
            _merge_met(profile, name, data)
    known = profile.vault.damaged_texts()
    for name, text in set_aside.items():
        if name.startswith(SET_ASIDE) and name not in known:
            profile.vault.store_raw(name, text)
    return changed


def _parse(content: bytes) -> tuple[dict[str, Json], dict[str, str]]:
    check_size(len(content))
    try:
        # Given bytes, the json module copes with a BOM and with UTF-16.
        file = load_object(content)
    except DamagedError as error:
        raise InputError("file_kind") from error
    if file.get("format") != _FORMAT:
        raise InputError("file_kind")
    name = _FORMAT
    try:
        check_version(file)
        records = field(file, "records", dict)
        set_aside = optional(file, "set_aside", dict) or {}
        for name, text in set_aside.items():
            checked(text, str, name)
        for name, data in records.items():
            check_version(checked(data, dict, "JSON"))
            validate(name, data)
            if name.startswith(GAME):
                GameRecord.from_json(data).line()
    except NewerFormatError as error:
        raise InputError("file_newer") from error
    except DamagedError as error:
        raise InputError("file_damaged", name=quote(name), field=quote(str(error))) from error
    return records, set_aside


def _merge_game(profile: Profile, theirs: GameRecord) -> bool:
    mine = profile.game(theirs.id)
    both = theirs
    if mine:
        both = merged(theirs, mine) if theirs.updated > mine.updated else merged(mine, theirs)
    if both != mine:
        profile.save(both)
    return both != mine


def _merge_settings(profile: Profile, theirs: Json) -> None:
    mine = profile.vault.read(SETTINGS) or {}
    older, newer = sorted((theirs, mine), key=lambda data: data.get("updated") or 0)
    profile.vault.write(SETTINGS, {**older, **newer})
    profile.load_settings()


def _merge_tables(profile: Profile, theirs: Json) -> None:
    """Each table gets whichever game was played last."""

    def last_played(game_id: str | None) -> int:
        record = profile.game(game_id)
        return -1 if record is None else 0 if record.started is None else record.updated

    variant, games = profile.tables()
    for name, game_id in theirs["games"].items():
        if last_played(game_id) > last_played(games.get(name)):
            games[name] = game_id
    if last_played(games.get(theirs["variant"])) > last_played(games.get(variant)):
        variant = theirs["variant"]
    profile.vault.write(TABLES, {"variant": variant, "games": games})


def _merge_met(profile: Profile, name: str, theirs: Json) -> None:
    both = [theirs, profile.vault.read(name) or theirs]
    latest = max(data["round"] for data in both)
    deals = {number for data in both if data["round"] == latest for number in data["deals"]}
    profile.vault.write(name, {"round": latest, "deals": sorted(deals)})
