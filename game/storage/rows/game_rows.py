"""Reading and writing stored games."""

from collections.abc import Iterator
from itertools import zip_longest
from sqlite3 import Connection
from typing import Final

from msgspec.structs import replace

from game.core.players import Player
from game.storage import revisions
from game.storage.rows import player_rows, solos
from game.storage.rows.stored_game import LATEST_TIME, Seat, Source, StoredGame

DAYS_TO_UNDO: Final = 30
# A seat's `contest`.
OPEN: Final = 0
SOLO: Final = 1
GROUP: Final = 2
BY_COMPUTER: Final = 3
ELSEWHERE: Final = 4
# The bits of `hinted`, in games and in seats. A score is a record only with none of them.
_HINTS: Final = 1
_AMENDED: Final = 2
_STOOD_IN: Final = 4
_VOTED: Final = 8
_SOURCES: Final = {Source.STARTED: 0, Source.OPEN_FILE: 16, Source.FINISHED_FILE: 32}


def _time(column: str) -> str:
    return f"max(0.0, min({LATEST_TIME}.0, CAST(coalesce({column}, 0) AS REAL)))"


def _has(bit: int) -> str:
    return f"CAST(coalesce(hinted, 0) AS INTEGER) & {bit} != 0"


# What a query may ask of a seat's bits.
SETS_A_RECORD: Final = "seats.hinted = 0"
WITH_HINTS: Final = f"seats.hinted & {_HINTS} != 0"
STOOD_IN_FOR: Final = f"seats.hinted & {_STOOD_IN} != 0"

# SQLite has no checksums, so a damaged cell can come back as any type at all.
FACTS: Final = f"""CAST(id AS TEXT), CAST(rules AS TEXT), {_time("started")}, {_time("played")},
    finished IS 1, {_has(_HINTS)}, {_has(_AMENDED)}"""


def number_of(db: Connection, game_id: str) -> int | None:
    row = db.execute("SELECT number FROM games WHERE id = ?", [game_id]).fetchone()
    return int(row[0]) if row else None


def source_of(db: Connection, game_id: str) -> Source:
    row = db.execute("SELECT hinted FROM games WHERE id = ?", [game_id]).fetchone()
    return source_in(row and row[0])


def source_in(bits: object) -> Source:
    """`bits` is a game's or a seat's `hinted`, however damaged."""
    found = (source for source, bit in _SOURCES.items() if isinstance(bits, int) and bits & bit)
    return max(found, default=Source.STARTED)


def seats_of(db: Connection, number: int) -> tuple[Seat, ...]:
    rows = db.execute(
        f"""SELECT seats.profile, coalesce(players.name, seats.name), CAST(recorded AS TEXT),
            players.number IS NOT NULL, CAST(coalesce(score, 0) AS INTEGER), won IS 1, gone IS 1,
            {_has(_STOOD_IN)}, {_has(_VOTED)}
        FROM seats LEFT JOIN players ON number = player WHERE game = ? ORDER BY seat""",
        [number],
    )
    return tuple(
        Seat(player_rows.from_profile(profile, name), key, bool(known), score, *map(bool, ending))
        for profile, name, key, known, score, *ending in rows
    )


def get(db: Connection, number: int | None) -> StoredGame | None:
    row = db.execute(
        f"""SELECT {FACTS}, CAST(fingerprint AS BLOB), CAST(records.data AS BLOB),
            CAST(tables.data AS BLOB), CAST(origin AS BLOB), CAST(deleted AS REAL)
        FROM games LEFT JOIN records ON records.game = number
        LEFT JOIN tables ON tables.game = number WHERE number = ?""",
        [number],
    ).fetchone()
    if number is None or row is None:
        return None
    game_id, rules, started, played, finished, hinted, amended, *blobs, origin, deleted = row
    fingerprint, record, table = (blob or b"" for blob in blobs)
    entry = StoredGame(
        game_id, rules, started, played, bool(finished), (), fingerprint, record, table
    )
    entry = replace(
        entry, origin=origin, deleted=deleted, hinted=bool(hinted), amended=bool(amended)
    )
    seats, source = seats_of(db, number), source_of(db, game_id)
    return replace(entry, seats=seats, solo=solos.get(db, number), source=source)


def find(db: Connection, game_id: str) -> StoredGame | None:
    return get(db, number_of(db, game_id))


def twin_of(db: Connection, entry: StoredGame) -> StoredGame | None:
    return next(twins_of(db, entry), None)


def twins_of(db: Connection, entry: StoredGame) -> Iterator[StoredGame]:
    """The stored games that this is a copy of."""
    rows = db.execute(
        "SELECT number FROM games WHERE fingerprint = ? OR origin = ?",
        (entry.fingerprint, entry.origin),
    )
    for stored in filter(None, (get(db, number) for (number,) in rows.fetchall())):
        same_file = entry.origin and stored.origin == entry.origin
        seats = zip(stored.seats, entry.seats, strict=False)
        if same_file or all(ours.keys & theirs.keys for ours, theirs in seats):
            yield stored


def put(db: Connection, entry: StoredGame, *, played_here: bool = True) -> None:
    """A game that is there already keeps its start, its origin, and whether it is deleted.

    Only a game that is `played_here` can take a player away or change the last table.
    """
    db.execute(
        """INSERT INTO games
            (id, rules, started, played, finished, deleted, fingerprint, origin, hinted)
        VALUES
            (:id, :rules, :started, :played, :finished, :deleted, :fingerprint, :origin, :hinted)
        ON CONFLICT (id) DO UPDATE SET
            played = :played, finished = :finished, fingerprint = :fingerprint, hinted = :hinted""",
        {field: getattr(entry, field) for field in entry.__struct_fields__}
        | {"hinted": _bits(entry)},
    )
    number, shown = db.execute(
        "SELECT number, deleted IS NULL FROM games WHERE id = ?", [entry.id]
    ).fetchone()
    db.execute("REPLACE INTO records VALUES (?, ?)", (number, entry.record))
    put_table(db, entry.id, entry.table)
    if _same_people(db, number, entry):
        _update_seats(db, number, entry)
    else:
        _put_seats(db, number, entry, shown, played_here)
    solos.put(db, number, entry.rules, entry.solo)


def put_table(db: Connection, game_id: str, table: bytes) -> None:
    db.execute("REPLACE INTO tables SELECT number, ? FROM games WHERE id = ?", (table, game_id))
    set_revision(db, game_id)


def set_deleted(db: Connection, game_id: str, when: float | None) -> None:
    number = number_of(db, game_id)
    db.execute("UPDATE games SET deleted = ? WHERE number = ?", (when, number))
    db.execute("UPDATE seats SET shown = ? WHERE game = ?", (when is None, number))
    set_revision(db, game_id)


def set_revision(db: Connection, game_id: str, revision: int | None = None) -> None:
    """By default, that of the change under way."""
    query = f"UPDATE games SET revision = coalesce(?, {revisions.CURRENT}) WHERE id = ?"
    db.execute(query, (revision, game_id))


def revision_of(db: Connection, game_id: str) -> int | None:
    """Of its last change, which may have been to purge it. None if it was never here."""
    for table in ("games", "purged"):
        query = f"SELECT {revisions.as_revision('revision')} FROM {table} WHERE id = ?"
        if row := db.execute(query, [game_id]).fetchone():
            return int(row[0])
    return None


def purge(db: Connection, game_id: str, revision: int) -> None:
    """Removes a game for good, unless it has changed since that revision."""
    db.execute("DELETE FROM games WHERE id = ? AND revision < ?", (game_id, revision))
    db.execute(
        """INSERT INTO purged VALUES (?, ?)
        ON CONFLICT (id) DO UPDATE SET revision = max(revision, excluded.revision)""",
        (game_id, revision),
    )


def _contest(entry: StoredGame, seat: Seat) -> int:
    if not entry.finished:
        return OPEN
    if entry.source is Source.FINISHED_FILE:
        return ELSEWHERE
    return BY_COMPUTER if seat.player.bot else SOLO if len(entry.seats) == 1 else GROUP


def _bits(entry: StoredGame, seat: Seat | None = None) -> int:
    own = _STOOD_IN * seat.stood_in_for + _VOTED * seat.voted if seat else 0
    return _HINTS * entry.hinted + _AMENDED * entry.amended + _SOURCES[entry.source] + own


def _same_people(db: Connection, number: int, entry: StoredGame) -> bool:
    stored = db.execute(
        "SELECT recorded, profile FROM seats WHERE game = ? ORDER BY seat", [number]
    )
    people = [(seat.recorded, player_rows.profile(seat.player)) for seat in entry.seats]
    return stored.fetchall() == people


def _update_seats(db: Connection, number: int, entry: StoredGame) -> None:
    db.executemany(
        """UPDATE seats SET score = ?, won = ?, gone = ?, contest = ?, played = ?, hinted = ?
        WHERE game = ? AND seat = ?""",
        [
            (
                one.score,
                one.won,
                one.gone,
                _contest(entry, one),
                entry.played,
                _bits(entry, one),
                number,
                at,
            )
            for at, one in enumerate(entry.seats)
        ],
    )


def _put_seats(
    db: Connection, number: int, entry: StoredGame, shown: bool, played_here: bool
) -> None:
    before = seats_of(db, number)
    links = dict(db.execute("SELECT seat, player FROM seats WHERE game = ?", [number]))
    # A seat stays with its player through a rename, merge or removal made since the game began.
    renamed = [
        place
        for place, seat in enumerate(entry.seats)
        if place >= len(before) or not seat.keys & before[place].keys
    ]
    former = {links.pop(place, None) for place in renamed}
    db.execute("DELETE FROM seats WHERE game = ?", [number])
    for place, seat in enumerate(entry.seats):
        profile = player_rows.profile(seat.player)
        if place in renamed:
            player = player_rows.enrol(db, seat.person) if seat.remembered else None
            links[place] = None if player in links.values() else player
            if played_here:
                db.execute(
                    "UPDATE last_tables SET player = ?, profile = ? WHERE game_id = ? AND seat = ?",
                    (player, player_rows.profile(seat.person), entry.id, place),
                )
        name = seat.player.name if place in renamed else before[place].player.name
        who = (number, place, links.get(place), seat.recorded, name, profile)
        how = (seat.score, seat.won, seat.gone)
        game = (entry.rules, entry.played, _contest(entry, seat), shown, _bits(entry, seat))
        row = who + how + game
        db.execute(f"INSERT INTO seats VALUES ({', '.join('?' * len(row))}, NULL)", row)
    if played_here and before:
        _remember_changes(db, entry, before)
    # A name that was corrected in its only game was a slip, not a person.
    for player in filter(None, former if played_here else ()):
        if not db.execute("SELECT 1 FROM seats WHERE player = ?", [player]).fetchone():
            player_rows.forget(db, player)


def _remember_changes(db: Connection, entry: StoredGame, before: tuple[Seat, ...]) -> None:
    """Latecomers are at the next table too, and new helps hold there."""
    people = [seat for seat in entry.seats if seat.remembered and not seat.gone]
    for seat, was in zip_longest(entry.seats, before[: len(entry.seats)]):
        now, known = seat.person, player_rows.find(db, seat.player.name)
        if known and seat.remembered and (was is None or _wishes(was.player) != _wishes(now)):
            now = replace(known, **_wishes(now)) if was else now
            player_rows.remember(db, now if people[1:] else player_rows.with_usual_clock(db, now))
    if len(entry.seats) > len(before):
        player_rows.set_last_table(db, entry.id, tuple(seat.person for seat in entry.seats))


def _wishes(player: Player) -> dict[str, object]:
    return {"helps": player.helps, "window_language": player.window_language}
