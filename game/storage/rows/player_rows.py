"""Reading and writing remembered players."""

import secrets
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Final

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from game.core.players import Player, is_stand_in, name_key, with_clock, without_head_start
from game.core.stored import decoded
from game.storage import revisions
from game.storage.revisions import CURRENT, Revision, as_revision

_PERSON: Final = f"""profile, name, CAST(coalesce(ids, '') AS TEXT), {as_revision("named")},
    {as_revision("changed")}, {as_revision("attended")}"""


class Person(Struct, frozen=True):
    """A remembered player, as another copy of the data can know them."""

    player: Player
    # One of their own, which outlives a rename, and those of everybody merged into them.
    ids: tuple[str, ...] = ()
    # When they were last renamed, had anything else of theirs changed, and sat down to play.
    named: Revision = 0
    changed: Revision = 0
    attended: Revision = 0

    @property
    def key(self) -> str:
        return name_key(self.player.name)

    @property
    def latest(self) -> int:
        return max(self.named, self.changed, self.attended)


class Removal(Struct, frozen=True):
    """Of the player with this id, whose games stay under this name."""

    id: str
    revision: Revision
    name: str


def united(*same: Person) -> Person:
    """With the later name and the later profile. The first wins a tie."""
    named = max(same, key=lambda one: one.named)
    changed = max(same, key=lambda one: one.changed)
    player = replace(changed.player, name=named.player.name)
    ids = tuple(sorted({each for one in same for each in one.ids}))
    return Person(player, ids, named.named, changed.changed, max(one.attended for one in same))


def profile(player: Player) -> bytes:
    return msgspec.json.encode(without_head_start(player))


def from_profile(data: bytes, name: str | None) -> Player:
    """An unreadable profile costs the player their helps, and no more."""
    player = decoded(data, Player, Player("?"))
    return replace(player, name=str(name)) if name else player


def all_players(db: Connection) -> list[Player]:
    rows = db.execute("SELECT profile, name FROM players ORDER BY key")
    return [from_profile(*row) for row in rows]


def people(db: Connection, number: int | None = None) -> Iterator[Person]:
    """All of them, or the one with that number."""
    query = f"SELECT {_PERSON} FROM players WHERE coalesce(number = ?, 1)"
    for data, name, ids, *stamps in db.execute(query, [number]):
        yield Person(from_profile(data, name), tuple(ids.split()), *stamps)


def find(db: Connection, name: str) -> Player | None:
    row = db.execute("SELECT profile, name FROM players WHERE key = ?", [name_key(name)]).fetchone()
    return from_profile(*row) if row else None


def number_of(db: Connection, name: str) -> int | None:
    row = db.execute("SELECT number FROM players WHERE key = ?", [name_key(name)]).fetchone()
    return int(row[0]) if row else None


def numbers_by_key(db: Connection) -> dict[str, int]:
    """By the names, which a damaged key may not agree with."""
    rows = db.execute("SELECT profile, name, number FROM players")
    return {name_key(from_profile(data, name).name): number for data, name, number in rows}


def enrol(db: Connection, player: Player) -> int | None:
    """The player's number, a new one if need be. Bots and stand-ins have none."""
    if player.bot or is_stand_in(player.name):
        return None
    if (number := number_of(db, player.name)) is not None:
        return number
    return _put(db, None, Person(player, changed=revisions.current(db)))


def attend(db: Connection, player: Player) -> int | None:
    """Enrols somebody who is playing, which outweighs an earlier removal on another laptop."""
    number = enrol(db, player)
    db.execute(f"UPDATE players SET attended = {CURRENT} WHERE number = ?", [number])
    return number


def remember(db: Connection, player: Player) -> int | None:
    """Keeps all of their profile. The name keeps the spelling that it had."""
    number, known = enrol(db, player), find(db, player.name)
    if known and known != replace(without_head_start(player), name=known.name):
        query = f"UPDATE players SET profile = ?, changed = {CURRENT} WHERE number = ?"
        db.execute(query, (profile(player), number))
    return number


def rename(db: Connection, name: str, new_name: str) -> None:
    query = f"UPDATE players SET key = ?, name = ?, named = {CURRENT} WHERE key = ?"
    db.execute(query, (name_key(new_name), new_name, name_key(name)))


def merge(db: Connection, old: int, new: int) -> None:
    """`new` keeps their name and profile, wherever `old` is met again."""
    [lost], [kept], now = people(db, old), people(db, new), revisions.current(db)
    changed = now if lost.changed >= kept.changed else kept.changed
    _absorb(db, old, new)
    _put(db, new, united(replace(kept, named=now, changed=changed), lost))


def replace_people(db: Connection, changes: list[tuple[list[str], Person]]) -> None:
    """Puts each person in the place of the players with those keys, all at once."""
    numbers = numbers_by_key(db)
    for kept, *others in (keys for keys, _ in changes if keys):
        for key in others:
            _absorb(db, numbers[key], numbers[kept])
        # Two players may have swapped names. No key begins with a space.
        db.execute("UPDATE players SET key = ' ' || number WHERE number = ?", [numbers[kept]])
    for keys, person in changes:
        _put(db, numbers[keys[0]] if keys else None, person)


def hand_over_answers(db: Connection, old: int, new: int) -> None:
    db.execute("UPDATE OR REPLACE course_answers SET player = ? WHERE player = ?", (new, old))


def with_usual_clock(db: Connection, player: Player) -> Player:
    known = find(db, player.name)
    if player.child != bool(known and known.child):
        # It is Child that has set the clock, or taken that back.
        return player
    return with_clock(player, no_clock=bool(known and known.helps.no_clock))


def remove(db: Connection, name: str) -> None:
    if (number := number_of(db, name)) is None:
        return
    [person] = people(db, number)
    now = revisions.current(db)
    note_removals(db, [Removal(one, now, person.player.name) for one in person.ids])
    forget(db, number)


def removals(db: Connection) -> Iterator[Removal]:
    query = f"SELECT CAST(id AS TEXT), {as_revision('revision')}, name FROM removed_players"
    return (Removal(one, revision, str(name)) for one, revision, name in db.execute(query))


def note_removals(db: Connection, removed: Iterable[Removal]) -> None:
    db.executemany(
        """INSERT INTO removed_players VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE
        SET revision = excluded.revision, name = excluded.name
        WHERE excluded.revision > revision""",
        map(astuple, removed),
    )


def forget(db: Connection, number: int, name: str | None = None) -> None:
    """Their seats become a guest's, by default under the name that they had."""
    db.execute(
        """UPDATE seats SET player = NULL,
            name = coalesce(:name, (SELECT name FROM players WHERE number = :number))
        WHERE player = :number""",
        {"number": number, "name": name},
    )
    db.execute("DELETE FROM players WHERE number = ?", [number])
    db.execute("DELETE FROM tallies WHERE player = ?", [number])
    db.execute("DELETE FROM course_answers WHERE player = ?", [number])


def set_last_table(db: Connection, game_id: str, players: tuple[Player, ...]) -> None:
    for player in players:
        attend(db, player)
    put_last_table(db, len(players) == 1, game_id, players, revisions.current(db))


def put_last_table(
    db: Connection, solo: bool, game_id: str, players: Iterable[Player], revision: int
) -> None:
    db.execute("DELETE FROM last_tables WHERE solo = ?", [solo])
    for seat, player in enumerate(players):
        row = (solo, seat, game_id, enrol(db, player), profile(player), revision)
        db.execute("INSERT INTO last_tables VALUES (?, ?, ?, ?, ?, ?)", row)


def last_table_revisions(db: Connection) -> Iterator[tuple[int, int]]:
    query = f"SELECT solo IS 1, max({as_revision('revision')}) FROM last_tables GROUP BY 1"
    return db.execute(query)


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


def _put(db: Connection, number: int | None, person: Person) -> int | None:
    ids = " ".join(person.ids) or secrets.token_hex(8)
    stamps = (person.named, person.changed, person.attended)
    row = (number, person.key, person.player.name, profile(person.player), ids, *stamps)
    return db.execute(
        """INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (number) DO UPDATE
        SET key = excluded.key, name = excluded.name, profile = excluded.profile,
            ids = excluded.ids, named = excluded.named, changed = excluded.changed,
            attended = excluded.attended""",
        row,
    ).lastrowid


def _absorb(db: Connection, old: int, new: int) -> None:
    both = {"old": old, "new": new}
    db.execute(
        """UPDATE seats SET player = :new
        WHERE player = :old AND game NOT IN (SELECT game FROM seats WHERE player = :new)""",
        both,
    )
    db.execute("UPDATE last_tables SET player = :new WHERE player = :old", both)
    hand_over_answers(db, old, new)
    forget(db, old)
