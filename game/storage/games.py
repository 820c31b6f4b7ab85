"""Games, saved move by move."""

import secrets
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from game.core import record
from game.core.errors import BadInput, Cause
from game.core.match import Match
from game.practice.daily import daily_of
from game.storage import revisions
from game.storage.database import Database
from game.storage.rows import game_rows, player_rows
from game.storage.rows.packing import (
    goes_on_from,
    is_intact,
    is_longer,
    is_same,
    pack,
    unpack,
    with_origin,
)
from game.storage.rows.stored_game import Source, StoredGame

# In bytes. Twelve players' game of Lucky Box is well short of it.
_LONG_RECORD: Final = 100_000


class SavedGame(NamedTuple):
    id: str
    match: Match[Any, Any]
    # Whatever the controller saved beside the events.
    table: bytes


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        # The fingerprint of each game as the table last had it.
        self._held: dict[str, bytes] = {}

    def start(self, match: Match[Any, Any], table: bytes = b"") -> str:
        """Stores a new game, remembers its players as the last table, and returns its id."""
        record.check_names(match)
        stored = pack(secrets.token_hex(16), match, table, self._database.now())
        players, practice = match.state.seating.players, match.state.seating.one_person
        is_daily = daily_of(match) is not None

        def change(db: Connection) -> None:
            for player in players:
                # Trying the clock alone must not cost a child that help at the family's table.
                usual = player_rows.with_usual_clock(db, player) if practice else player
                # The daily deal sets a player's helps and language aside, but only for itself.
                (player_rows.enrol if is_daily else player_rows.remember)(db, usual)
            game_rows.put(db, stored)
            player_rows.set_last_table(db, stored.id, players)

        self._database.write(change)
        self._held[stored.id] = stored.fingerprint
        return stored.id

    def save(
        self, game_id: str, match: Match[Any, Any], table: bytes = b"", *, open_: bool = False
    ) -> None:
        """The match as it now stands, whether events were added or taken back.

        `open_` keeps it among the open games while its last move can still be erased.
        """
        stored = pack(game_id, match, table, self._database.now())
        stored = replace(stored, finished=stored.finished and not open_)
        if other := self._played_elsewhere(game_id):
            if stored.fingerprint == self._held[game_id]:
                return
            if is_intact(other.record) and not goes_on_from(stored.record, other.record):
                apart = other.forked(other.deleted)
                self._database.write(lambda db: game_rows.put(db, apart, played_here=False))
        self._held[game_id] = stored.fingerprint

        def change(db: Connection) -> None:
            game_rows.put(db, stored.coming_from(game_rows.source_of(db, game_id)))

        self._database.write(change, ("game", game_id), checkpoint=stored.finished)

    def save_table(self, game_id: str, table: bytes) -> None:
        self._database.write(
            lambda db: game_rows.put_table(db, game_id, table), ("table", game_id), slight=True
        )

    def load(self, game_id: str) -> SavedGame:
        """With the players under today's names. Raises BadInput if the game can't be read."""
        stored = self._stored(game_id)
        self._held[game_id] = stored.fingerprint
        return _saved(stored, unpack(stored.record))

    def is_long(self, game_id: str) -> bool:
        """Whether loading it would keep a window waiting."""
        stored = self._database.read(lambda db: game_rows.find(db, game_id))
        return stored is not None and is_longer(stored.record, _LONG_RECORD)

    def adopt(self, match: Match[Any, Any]) -> SavedGame:
        """Stores a game from a file, or finds it as it now stands if it is already here."""
        record.check_names(match)
        stored = with_origin(pack(secrets.token_hex(16), match, b"", self._database.now()))
        for twin in self._database.read(lambda db: list(game_rows.twins_of(db, stored))):
            # A twin that can't be read is passed over.
            with suppress(BadInput):
                same = is_same(twin.record, stored.record)
                saved = _saved(twin, match if same else unpack(twin.record))
                self.undo_delete(twin.id)
                self._held[twin.id] = twin.fingerprint
                return saved
        stored = stored.coming_from(Source.FINISHED_FILE if stored.finished else Source.OPEN_FILE)
        self._database.write(lambda db: game_rows.put(db, stored))
        self._held[stored.id] = stored.fingerprint
        return _saved(self._stored(stored.id), match)

    def note_export(self, game_id: str, match: Match[Any, Any]) -> None:
        """So that opening this file later finds the game, however far it has gone since."""
        row = (with_origin(pack(game_id, match, b"", 0)).origin, game_id)
        self._database.write(lambda db: db.execute("UPDATE games SET origin = ? WHERE id = ?", row))

    def last_deleted(self) -> str | None:
        query = """SELECT id FROM games WHERE deleted IS NOT NULL
            ORDER BY deletion DESC, revision DESC, deleted DESC LIMIT 1"""
        row = self._database.read(lambda db: db.execute(query).fetchone())
        return str(row[0]) if row else None

    def delete(self, game_id: str) -> None:
        self._set_deleted(game_id, self._database.now())

    def undo_delete(self, game_id: str) -> None:
        self._set_deleted(game_id, None)

    def purge(self) -> None:
        """Removes for good the games that were deleted too long ago to undo."""
        limit = [self._database.now() - game_rows.DAYS_TO_UNDO * 24 * 60 * 60]

        def due(db: Connection) -> list[tuple[str]]:
            return db.execute("SELECT id FROM games WHERE deleted < ?", limit).fetchall()

        def change(db: Connection) -> None:
            for (game_id,) in due(db):
                game_rows.purge(db, game_id, revisions.current(db))

        if self._database.read(due):
            self._database.write(change)

    def _played_elsewhere(self, game_id: str) -> StoredGame | None:
        """The stored game, if a copy or a backup has changed its moves under the table."""
        query = "SELECT number FROM games WHERE id = ? AND fingerprint != ?"

        def read(db: Connection) -> StoredGame | None:
            row = db.execute(query, (game_id, self._held.get(game_id))).fetchone()
            return game_rows.get(db, row[0]) if row else None

        return self._database.read(read)

    def _stored(self, game_id: str) -> StoredGame:
        stored = self._database.read(lambda db: game_rows.find(db, game_id))
        if stored is None:
            raise BadInput(Cause.DAMAGED)
        return stored

    def _set_deleted(self, game_id: str, when: float | None) -> None:
        self._database.write(
            lambda db: game_rows.set_deleted(db, game_id, when),
            ("deleted", game_id),
            checkpoint=True,
        )


def _saved(stored: StoredGame, match: Match[Any, Any]) -> SavedGame:
    todays_names = [seat.player.name for seat in stored.seats]
    return SavedGame(stored.id, match.renamed(todays_names), stored.table)
