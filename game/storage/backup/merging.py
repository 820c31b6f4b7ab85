"""Adding one database's contents to another, which loses nothing by it."""

import hashlib
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadInput
from game.storage.backup.contents import Contents
from game.storage.backup.same_people import under_our_names
from game.storage.rows import course_rows, game_rows, player_rows, puzzle_rows
from game.storage.rows.packing import goes_on_from, is_intact, unpack
from game.storage.rows.stored_game import StoredGame


class Restored(Struct, frozen=True):
    """How many of each were new, or in the case of games further on."""

    games: int
    players: int
    words: int


def merge(db: Connection, contents: Contents) -> Restored:
    """Where both have a setting or a player's helps, those that are here stay."""
    known = len(player_rows.all_players(db))
    contents = under_our_names(db, contents)
    words = add_all_but_games(db, contents)
    games = sum(_merge_game(db, entry) for entry in contents.games)
    return Restored(games, len(player_rows.all_players(db)) - known, words)


def add_all_but_games(db: Connection, contents: Contents) -> int:
    for player in contents.players:
        player_rows.enrol(db, player)
    for table in contents.last_tables:
        if not player_rows.last_table(db, solo=len(table) == 1):
            player_rows.set_last_table(db, "", table)
    puzzle_rows.add(db, contents.puzzles)
    course_rows.add(db, contents.course_answers)
    db.executemany("INSERT OR IGNORE INTO settings VALUES (?, CAST(? AS BLOB))", contents.settings)
    return db.executemany("INSERT OR IGNORE INTO words VALUES (?, ?)", contents.words).rowcount


def fork(entry: StoredGame) -> StoredGame:
    """A game that was played on differently in two places is two games."""
    game_id = hashlib.sha256(entry.id.encode() + entry.fingerprint).hexdigest()[:32]
    return replace(entry, id=game_id, origin=None)


def _merge_game(db: Connection, entry: StoredGame) -> bool:
    ours = game_rows.find(db, entry.id) or game_rows.twin_of(db, entry)
    if ours is None:
        game_rows.put(db, entry, played_here=False)
        return True
    theirs = entry.record
    if ours.fingerprint == entry.fingerprint and entry.source < ours.source:
        # A game that came here in a file gets back what it earned where it was played.
        game_rows.put(db, replace(entry, id=ours.id), played_here=False)
        changed = True
    elif ours.record == theirs or goes_on_from(ours.record, theirs) or not _opens(theirs):
        changed = False
    elif not is_intact(ours.record) or goes_on_from(theirs, ours.record):
        game_rows.put(db, replace(entry, id=ours.id), played_here=False)
        changed = True
    else:
        return _merge_game(db, fork(entry))
    if ours.deleted is not None:
        game_rows.set_deleted(db, ours.id, None)
    _seat_again(db, ours, entry)
    return changed or ours.deleted is not None


def _seat_again(db: Connection, ours: StoredGame, theirs: StoredGame) -> None:
    """A removed player who comes back with a backup gets their games back too."""
    game = game_rows.number_of(db, ours.id)
    for place, (mine, other) in enumerate(zip(ours.seats, theirs.seats, strict=False)):
        if other.remembered and not mine.remembered and mine.keys & other.keys:
            db.execute(
                """UPDATE seats SET player = :player WHERE game = :game AND seat = :seat
                AND NOT EXISTS (SELECT 1 FROM seats WHERE game = :game AND +player = :player)""",
                {"player": player_rows.enrol(db, other.person), "game": game, "seat": place},
            )


def _opens(packed: bytes) -> bool:
    try:
        unpack(packed)
    except BadInput:
        return False
    return True
