"""A game that two databases share shows who has been renamed or merged in one of them."""

from collections import Counter
from collections.abc import Iterator
from sqlite3 import Connection

from msgspec.structs import replace

from game.core.players import Player, name_key
from game.storage.backup.contents import Contents
from game.storage.rows import game_rows, player_rows
from game.storage.rows.packing import names_given
from game.storage.rows.stored_game import Seat, StoredGame

# A game's id and a place at its table.
_Place = tuple[str, int]


def under_our_names(db: Connection, contents: Contents) -> Contents:
    shared = list(_shared_seats(db, contents))
    by_place = {place: ours for place, _, ours in shared}
    by_name = {name_key(theirs.name): ours for _, theirs, ours in shared if _is_new(db, theirs)}

    def our_seat(place: _Place, seat: Seat) -> Seat:
        ours = by_place.get(place) or by_name.get(name_key(seat.player.name), seat.player)
        return replace(seat, player=replace(seat.player, name=ours.name))

    def our_game(game: StoredGame) -> StoredGame:
        seats = (our_seat((game.id, at), seat) for at, seat in enumerate(game.seats))
        return replace(game, seats=tuple(seats))

    return replace(
        contents,
        players=[player for player in contents.players if name_key(player.name) not in by_name],
        last_tables=[
            tuple(by_name.get(name_key(player.name), player) for player in table)
            for table in contents.last_tables
        ],
        games=[*map(our_game, contents.games)],
        course_answers=tuple(
            replace(row, name=by_name.get(name_key(row.name), row).name)
            for row in contents.course_answers
        ),
    )


def take_their_names(db: Connection, contents: Contents) -> None:
    """For contents that are a later state of this same database."""
    for _, theirs, ours in list(_shared_seats(db, contents)):
        if _is_new(db, theirs):
            row = (name_key(theirs.name), theirs.name, name_key(ours.name))
            db.execute("UPDATE players SET key = ?, name = ? WHERE key = ?", row)


def _is_new(db: Connection, player: Player) -> bool:
    return player_rows.number_of(db, player.name) is None


def _shared_seats(db: Connection, contents: Contents) -> Iterator[tuple[_Place, Player, Player]]:
    """Where one person has two names: theirs, and then ours."""
    their_players = {name_key(player.name) for player in contents.players}
    games_of = Counter(name_key(seat.player.name) for game in contents.games for seat in game.seats)
    for game in contents.games:
        if not (stored := game_rows.find(db, game.id) or game_rows.twin_of(db, game)):
            continue
        for at, (theirs, ours) in enumerate(zip(game.seats, stored.seats, strict=False)):
            key = name_key(theirs.player.name)
            if key == name_key(ours.player.name) or not (theirs.remembered and ours.remembered):
                continue
            # A name changed in mid-game may be somebody else's, who took the seat over. It is a
            # correction if it has no other game there, and the old name has none at all.
            if (
                ours.keys & theirs.keys
                or names_given(game.record, at) == names_given(stored.record, at)
                or (games_of[key] == 1 and not ours.keys & their_players)
            ):
                yield (game.id, at), theirs.person, ours.person
