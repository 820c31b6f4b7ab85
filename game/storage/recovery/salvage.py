"""Reading whatever a database file still gives up, however damaged it is."""

import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Final, NamedTuple, TypeVar

from msgspec.structs import replace

from game.core.errors import BadInput
from game.storage import connections, revisions, schema
from game.storage.backup.contents import Contents, Query, all_but_games, valid
from game.storage.faults import FAULTS, obstacle
from game.storage.revisions import Stamp, as_revision
from game.storage.rows import game_rows
from game.storage.rows.packing import is_intact, pack, unpack
from game.storage.rows.stored_game import Stamps, StoredGame

T = TypeVar("T")

_NONE: Final[dict[str, int]] = {}
_PAGE: Final = 4096
_SCHEMA: Final = re.compile(rb"CREATE (TABLE|INDEX|TRIGGER) ")
# In a database's header: its length in pages, for which 0 means "see the file", and its version.
_LENGTH: Final = 28
_BEFORE_THE_VERSION: Final = 60


class Version(NamedTuple):
    """Enough of a game to tell whether another file's copy of it is worth reading."""

    revision: int
    fingerprint: bytes
    finished: bool


class Salvage:
    """Never raises. What can't be read is left out, and shows in `whole`."""

    def __init__(self, path: Path, relatives: Iterable[Path] = ()) -> None:
        """`relatives` are copies of it, whose schema may stand in for a ruined one."""
        self.whole = True
        # Whether the fault was of a kind that may pass, such as a lock or a permission.
        self.hindered = False
        self.from_before_revisions = False
        self._open = ExitStack()
        self._db = self._open.enter_context(closing(connections.blank()))
        with self._trying():
            self._db = self._readable(path, relatives)

    def close(self) -> None:
        self._open.close()

    def stamp(self) -> Stamp | None:
        return self.attempt(revisions.latest, None)

    def contents(self, known: Mapping[str, Version], *, ahead: bool) -> Contents:
        """But for games that are known as they are here, or later. Only games, unless `ahead`."""
        rest = all_but_games(self._some) if ahead else Contents([])
        run, revision = self.stamp() or Stamp()
        runs = self.attempt(revisions.runs, _NONE) | ({run: revision} if run else {})
        games, gone = list(self._games(known, revision)), self.attempt(purged, _NONE)
        # The revision itself may be what can't be read.
        stamps = [revision, *runs.values(), *gone.values(), *(one.stamps.latest for one in games)]
        puzzles = [one for one in rest.puzzles if is_intact(one.record)]
        return replace(
            rest, games=games, puzzles=puzzles, revision=max(stamps), purged=gone, runs=runs
        )

    def attempt(self, read: Callable[[Connection], T], otherwise: T) -> T:
        with self._trying():
            return read(self._db)
        return otherwise

    def _some(self, query: Query) -> list[Any]:
        """The rows up to the first that can't be read."""
        rows: list[Any] = []
        with self._trying():
            rows.extend(query(self._db))
        return rows

    def _games(self, known: Mapping[str, Version], revision: int) -> Iterator[StoredGame]:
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
            found = valid([self.attempt(partial(game_rows.get, number=number), None)], StoredGame)
            if not (found and is_intact(found[0].record)):
                found = self._from_its_record(number, ids[number], revision)
            self.whole &= bool(found)
            for game in found:
                # Earlier releases had one revision for all of a game's changes.
                moved = game.stamps.moved if game.stamps.run else game.stamps.revision
                yield replace(game, stamps=replace(game.stamps, moved=moved))

    def _readable(self, path: Path, relatives: Iterable[Path]) -> Connection:
        for file in chain([path], self._mended(path, relatives)):
            try:
                db = self._opened(file)
                found = schema.version(db)
            except FAULTS as error:
                if obstacle(error):
                    raise
                continue
            self.from_before_revisions = found < schema.WITH_REVISIONS
            if found < len(schema.STEPS):
                with self._trying():
                    return self._open.enter_context(closing(connections.in_memory(db)))
            return db
        self.whole = False
        return self._opened(path)

    def _opened(self, file: Path) -> Connection:
        db = self._open.enter_context(closing(connections.for_looking(file)))
        # Lets SQLite read a file that is shorter than its header says.
        db.execute("PRAGMA writable_schema = ON")
        return db

    def _mended(self, path: Path, relatives: Iterable[Path]) -> Iterator[Path]:
        """SQLite reads nothing of a file whose header or schema is ruined. These have another's."""
        folder = Path(self._open.enter_context(tempfile.TemporaryDirectory()))
        connections.write_copy(self._db, blank := folder / "blank")
        header = {0: _schema_pages(blank)[0][:_BEFORE_THE_VERSION]}
        for number, pages in enumerate([header, *map(_schema_pages, [*relatives, blank])]):
            mended = Path(shutil.copyfile(path, folder / str(number)))
            with suppress(FileNotFoundError):
                shutil.copyfile(*(connections.companion(one, "wal") for one in (path, mended)))
            with mended.open("r+b") as file:
                for start, data in {**pages, _LENGTH: bytes(4)}.items():
                    file.seek(start)
                    file.write(data)
            yield mended

    def _from_its_record(self, number: int, game_id: str, revision: int) -> list[StoredGame]:
        """For a game whose other rows are not all there. Its seats repeat some of its facts."""

        def fact(of_the_game: str, of_a_seat: str) -> Any:
            found = self._cell(f"{of_the_game} FROM games WHERE number", number)
            return found or self._cell(f"{of_a_seat} FROM seats WHERE game", number)

        packed = self._cell("CAST(data AS BLOB) FROM records WHERE game", number)
        table = self._cell("CAST(data AS BLOB) FROM tables WHERE game", number)
        played = fact("played", "played") or 0.0
        stamps = self.attempt(partial(game_rows.stamps_of, number=number), Stamps(revision))
        with suppress(BadInput):
            game = pack(game_id, unpack(packed or b""), table or b"", played)
            game = game.coming_from(game_rows.source_in(fact("hinted", "hinted")))
            deleted = fact("deleted", "CASE shown WHEN 0 THEN played END")
            return valid([replace(game, deleted=deleted, stamps=stamps)], StoredGame)
        return []

    def _cell(self, query: str, number: int) -> Any:
        """`query` lacks its first word and its end, which picks one game."""
        row = self.attempt(lambda db: db.execute(f"SELECT {query} = ?", [number]).fetchone(), None)
        return row[0] if row else None

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except FAULTS as error:
            self.whole = False
            self.hindered |= obstacle(error) is not None


def _schema_pages(path: Path) -> dict[int, bytes]:
    """By where each starts."""
    with suppress(OSError), path.open("rb") as file:
        pages = enumerate(iter(partial(file.read, _PAGE), b""))
        return {at * _PAGE: page for at, page in pages if at == 0 or _SCHEMA.search(page)}
    return {}


def versions(db: Connection) -> Iterator[tuple[int, str, Version]]:
    latest = as_revision("max(revision, moved, deletion)")
    query = f"""SELECT number, CAST(id AS TEXT), {latest}, CAST(fingerprint AS BLOB),
        finished IS 1 FROM games"""
    for number, game_id, *version in db.execute(query):
        yield number, game_id, Version(*version)


def purged(db: Connection) -> dict[str, int]:
    """The revision at which each game was removed for good."""
    return dict(db.execute(f"SELECT CAST(id AS TEXT), {as_revision('revision')} FROM purged"))
