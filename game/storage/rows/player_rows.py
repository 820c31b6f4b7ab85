"""Reading and writing remembered players."""

from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from game.core.players import Player, is_stand_in, name_key, with_clock


def profile(player: Player) -> bytes:
    return msgspec.json.encode(player)


def from_profile(data: bytes, name: str | None) -> Player:
    """An unreadable profile costs the player their helps, and no more."""
    try:
        player: Player = msgspec.json.decode(data, type=Player)
    except (msgspec.DecodeError, UnicodeError, TypeError):
        player = Player("?")
    return replace(player, name=str(name)) if name else player


def all_players(db: Connection) -> list[Player]:
    rows = db.execute("SELECT profile, name FROM players ORDER BY key")
    return [from_profile(*row) for row in rows]


def find(db: Connection, name: str) -> Player | None:
    row = db.execute("SELECT profile, name FROM players WHERE key = ?", [name_key(name)]).fetchone()
    return from_profile(*row) if row else None


def number_of(db: Connection, name: str) -> int | None:
    row = db.execute("SELECT number FROM players WHERE key = ?", [name_key(name)]).fetchone()
    return int(row[0]) if row else None


def enrol(db: Connection, player: Player) -> int | None:
    """The player's number, a new one if need be. Bots and stand-ins have none."""
    if player.bot or is_stand_in(player.name):
        return None
    if (number := number_of(db, player.name)) is not None:
        return number
    row = (name_key(player.name), player.name, profile(player))
    return db.execute("INSERT INTO players (key, name, profile) VALUES (?, ?, ?)", row).lastrowid


def remember(db: Connection, player: Player) -> int | None:
    """Keeps their helps, token and language. The name keeps the spelling that it had."""
    number = enrol(db, player)
    db.execute("UPDATE players SET profile = ? WHERE number = ?", (profile(player), number))
    return number


def with_usual_clock(db: Connection, player: Player) -> Player:
    known = find(db, player.name)
    return with_clock(player, no_clock=bool(known and known.helps.no_clock))


def forget(db: Connection, number: int) -> None:
    db.execute(
        """UPDATE seats SET player = NULL, name = (SELECT name FROM players WHERE number = :number)
        WHERE player = :number""",
        {"number": number},
    )
    db.execute("DELETE FROM players WHERE number = ?", [number])
    db.execute("DELETE FROM tallies WHERE player = ?", [number])
    db.execute("DELETE FROM course_answers WHERE player = ?", [number])


def set_last_table(db: Connection, game_id: str, players: tuple[Player, ...]) -> None:
    solo = len(players) == 1
    db.execute("DELETE FROM last_tables WHERE solo = ?", [solo])
    for seat, player in enumerate(players):
        row = (solo, seat, game_id, enrol(db, player), profile(player))
        db.execute("INSERT INTO last_tables VALUES (?, ?, ?, ?, ?)", row)


def last_table(db: Connection, solo: bool) -> list[Player]:
    rows = db.execute(
        """SELECT coalesce(players.profile, last_tables.profile), name, last_tables.profile
        FROM last_tables LEFT JOIN players ON number = player WHERE solo = ? ORDER BY seat""",
        [solo],
    )
    players = []
    for today, name, then in rows:
        player, no_clock = from_profile(today, name), from_profile(then, name).helps.no_clock
        players.append(with_clock(player, no_clock=no_clock) if solo else player)
    # After a merge, two seats can be one player.
    return list(dict.fromkeys(players))
