"""Adding one database's contents to another, which loses nothing by it."""

import hashlib
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadInput
from game.core.players import name_key
from game.storage import game_rows, player_rows, puzzle_rows
from game.storage.contents import Contents
from game.storage.entries import Entry, Seat
from game.storage.packing import is_intact, moves, unpack


class Restored(Struct, frozen=True):
    """How many of each were new, or in the case of games further on."""

    games: int
    players: int
    words: int


def merge(db: Connection, contents: Contents) -> Restored:
    """Where both have a setting or a player's helps, those that are here stay."""
    known = len(player_rows.all_players(db))
    contents = _under_our_names(db, contents)
    words = _add_all_but_games(db, contents)
    games = sum(_merge_game(db, entry) for entry in contents.games)
    return Restored(games, len(player_rows.all_players(db)) - known, words)


def rescue(db: Connection, contents: Contents) -> int:
    """Brings a backup forward with what was read from its damaged original."""
    contents = _under_our_names(db, contents)
    _add_all_but_games(db, contents)
    db.executemany("REPLACE INTO settings VALUES (?, CAST(? AS BLOB))", contents.settings)
    rescued = 0
    for entry in contents.games:
        ours = _ours(db, entry)
        # A file that has lost its write-ahead log can be behind the backup.
        if ours and ours.played > entry.played:
            continue
        if ours is None or (ours.record, ours.table) != (entry.record, entry.table):
            game_rows.put(db, entry)
            rescued += 1
        if ours and ours.deleted != entry.deleted:
            game_rows.set_deleted(db, entry.id, entry.deleted)
    return rescued


def _add_all_but_games(db: Connection, contents: Contents) -> int:
    for player in contents.players:
        player_rows.enrol(db, player)
    for table in contents.last_tables:
        if not player_rows.last_table(db, solo=len(table) == 1):
            player_rows.set_last_table(db, "", table)
    puzzle_rows.add(db, contents.puzzles)
    db.executemany("INSERT OR IGNORE INTO settings VALUES (?, CAST(? AS BLOB))", contents.settings)
    return db.executemany("INSERT OR IGNORE INTO words VALUES (?, ?)", contents.words).rowcount


def _under_our_names(db: Connection, contents: Contents) -> Contents:
    """A game that both sides have shows who has been renamed or merged on one of them."""
    strangers = {
        name_key(player.name)
        for player in contents.players
        if player_rows.number_of(db, player.name) is None
    }
    names = {}
    for entry in contents.games if strangers else ():
        number = game_rows.number_of(db, entry.id)
        seats = game_rows.seats_of(db, number) if number else ()
        for theirs, ours in zip(entry.seats, seats, strict=False):
            key = name_key(theirs.player.name)
            if key in strangers and ours.remembered and ours.keys & theirs.keys:
                names[key] = ours.person
    if not names:
        return contents

    def our_seat(seat: Seat) -> Seat:
        ours = names.get(name_key(seat.player.name), seat.player)
        return replace(seat, player=replace(seat.player, name=ours.name))

    return replace(
        contents,
        players=[player for player in contents.players if name_key(player.name) not in names],
        last_tables=[
            tuple(names.get(name_key(player.name), player) for player in table)
            for table in contents.last_tables
        ],
        games=[replace(game, seats=tuple(map(our_seat, game.seats))) for game in contents.games],
    )


def _merge_game(db: Connection, entry: Entry) -> bool:
    ours = _ours(db, entry) or game_rows.twin_of(db, entry)
    if ours is None:
        game_rows.put(db, entry)
        return True
    if ours.record == entry.record or not is_intact(entry.record) or _goes_on_from(ours, entry):
        changed = False
    elif not is_intact(ours.record) or _goes_on_from(entry, ours):
        game_rows.put(db, replace(entry, id=ours.id))
        changed = True
    else:
        # It was played on differently in two places, so now it is two games.
        fork = hashlib.sha256(entry.id.encode() + entry.fingerprint).hexdigest()[:32]
        return _merge_game(db, replace(entry, id=fork, origin=None))
    if ours.deleted is not None:
        game_rows.set_deleted(db, ours.id, None)
    _seat_again(db, ours, entry)
    return changed or ours.deleted is not None


def _seat_again(db: Connection, ours: Entry, theirs: Entry) -> None:
    """A removed player who comes back with a backup gets their games back too."""
    game = game_rows.number_of(db, ours.id)
    for place, (mine, other) in enumerate(zip(ours.seats, theirs.seats, strict=False)):
        if other.remembered and not mine.remembered and mine.keys & other.keys:
            db.execute(
                """UPDATE seats SET player = :player WHERE game = :game AND seat = :seat
                AND NOT EXISTS (SELECT 1 FROM seats WHERE game = :game AND +player = :player)""",
                {"player": player_rows.enrol(db, other.person), "game": game, "seat": place},
            )


def _ours(db: Connection, entry: Entry) -> Entry | None:
    return game_rows.get(db, game_rows.number_of(db, entry.id))


def _goes_on_from(later: Entry, earlier: Entry) -> bool:
    try:
        start = moves(unpack(earlier.record))
        return moves(unpack(later.record))[: len(start)] == start
    except BadInput:
        return False
