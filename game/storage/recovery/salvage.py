"""Reading whatever a database file still gives up, however damaged it is."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Final, NamedTuple, TypeVar

from msgspec.structs import replace

from game.core.errors import BadInput
from game.storage import connections, revisions, schema
from game.storage.backup import contents
from game.storage.backup.contents import Contents
from game.storage.faults import FAULTS, NewerRelease, obstacle
from game.storage.rows import game_rows, player_rows
from game.storage.rows.packing import is_intact, pack, unpack
from game.storage.rows.puzzle_rows import PuzzleRow
from game.storage.rows.stored_game import StoredGame

T = TypeVar("T")

_REVISION: Final = revisions.as_revision("revision")


class Version(NamedTuple):
    """Enough of a game to tell whether another file's copy of it is worth reading."""

    revision: int
    fingerprint: bytes
    finished: bool


class Salvage:
    """Never raises. What can't be read is left out, and shows in `whole`."""

    def __init__(self, path: Path) -> None:
        self.whole = True
        # Whether the fault was of a kind that may pass, such as a lock or a permission.
        self.hindered = False
        self.from_before_revisions = False
        self._open = ExitStack()
        self._db = self._open.enter_context(closing(connections.blank()))
        with self._trying():
            self._db = self._readable(path)

    def close(self) -> None:
        self._open.close()

    def revision(self) -> int | None:
        return self._attempt(revisions.current, None)

    def purged(self) -> dict[str, int]:
        return self._attempt(purged, {})

    def games(self, known: Mapping[str, Version]) -> Iterator[tuple[StoredGame, int]]:
        """Each with its revision, but for those that are known as they are here, or later."""
        ids: dict[int, str] = {}
        # A scan stops at the first bad page, so go in from both ends, and by an index too.
        for order in ("number", "number DESC", "id"):
            with self._trying():
                ids.update(self._db.execute(f"SELECT number, id FROM games ORDER BY {order}"))
        with self._trying():
            for number, game_id, version in versions(self._db):
                ours = known.get(game_id)
                if ours and (ours == version or ours.revision > version.revision):
                    ids.pop(number, None)
        for number in sorted(ids, key=lambda number: str(number).zfill(20)):
            if entry := self._as_stored(number) or self._from_its_record(number, ids[number]):
                revision = self._cell(f"{_REVISION} FROM games WHERE number", number)
                yield entry, (self.revision() or 0) if revision is None else revision
            else:
                self.whole = False

    def all_but_games(self) -> Contents:
        found = Contents(
            self._attempt(player_rows.all_players, []),
            self._attempt(contents.last_tables, []),
            [],
            self._attempt(contents.words, []),
            self._attempt(contents.settings, []),
            course_answers=self._attempt(contents.course_answers, ()),
        )
        puzzles: list[PuzzleRow] = self._attempt(contents.puzzles, [])
        return replace(found, puzzles=tuple(one for one in puzzles if is_intact(one.record)))

    def _readable(self, path: Path) -> Connection:
        db = self._open.enter_context(closing(connections.for_looking(path)))
        # Lets SQLite read a file that is shorter than its header says.
        db.execute("PRAGMA writable_schema = ON")
        try:
            found = schema.version(db)
            self.from_before_revisions = found < schema.WITH_REVISIONS
            if found < len(schema.STEPS):
                return self._open.enter_context(closing(connections.in_memory(db)))
        except NewerRelease:
            raise
        except FAULTS:
            self.whole = False
        return db

    def _as_stored(self, number: int) -> StoredGame | None:
        entry = self._attempt(lambda db: game_rows.get(db, number), None)
        return next(
            (one for one in contents.valid([entry], StoredGame) if is_intact(one.record)), None
        )

    def _from_its_record(self, number: int, game_id: str) -> StoredGame | None:
        """For a game whose other rows are not all there. Its seats repeat some of its facts."""

        def fact(of_the_game: str, of_a_seat: str) -> Any:
            found = self._cell(f"{of_the_game} FROM games WHERE number", number)
            return found or self._cell(f"{of_a_seat} FROM seats WHERE game", number)

        packed = self._cell("CAST(data AS BLOB) FROM records WHERE game", number)
        table = self._cell("CAST(data AS BLOB) FROM tables WHERE game", number)
        played = fact("played", "played") or 0.0
        with suppress(BadInput):
            entry = pack(game_id, unpack(packed or b""), table or b"", played)
            entry = entry.coming_from(game_rows.source_in(fact("hinted", "hinted")))
            entry = replace(entry, deleted=fact("deleted", "CASE shown WHEN 0 THEN played END"))
            return next(iter(contents.valid([entry], StoredGame)), None)
        return None

    def _cell(self, query: str, number: int) -> Any:
        """`query` lacks its first word and its end, which picks one game."""
        with self._trying():
            for (value,) in self._db.execute(f"SELECT {query} = ?", [number]):
                return value
        return None

    def _attempt(self, read: Callable[[Connection], T], otherwise: T) -> T:
        with self._trying():
            return read(self._db)
        return otherwise

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:
            self.whole = False
            self.hindered |= obstacle(error) is not None


def versions(db: Connection) -> Iterator[tuple[int, str, Version]]:
    query = f"""SELECT number, CAST(id AS TEXT), {_REVISION}, CAST(fingerprint AS BLOB),
        finished IS 1 FROM games"""
    for number, game_id, *version in db.execute(query):
        yield number, game_id, Version(*version)


def purged(db: Connection) -> dict[str, int]:
    """The revision at which each game was removed for good."""
    return dict(db.execute(f"SELECT CAST(id AS TEXT), {_REVISION} FROM purged"))
