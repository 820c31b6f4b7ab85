"""Noticing that the open database's file is no longer the one that SQLite wrote.

SQLite would go on writing to a deleted file, or mix its pages with a pasted one's, and say nothing.
"""

import os
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Connection

from game.storage import connections, revisions
from game.storage.faults import FAULTS


class Mishap(Enum):
    # Deleted, or another file has its name. The connection still reads the old one.
    UNLINKED = auto()
    # Another database was written into it, so the connection reads a mixture.
    OVERWRITTEN = auto()


class Watch:
    def __init__(self, path: Path, db: Connection) -> None:
        self._path, self._db = path, db
        self._in_the_file = revisions.latest(db)
        self._run: str = db.execute("SELECT this_run()").fetchone()[0]
        self._stat, self._version = path.stat(), self._data_version()

    def checkpoint(self) -> bool:
        """The only way that this program changes the file itself. Returns whether it was whole."""
        try:
            if whole := connections.checkpoint(self._db):
                self._in_the_file = revisions.latest(self._db)
        finally:
            self._note()
        return whole

    def mishap(self) -> Mishap | None:
        try:
            now = self._path.stat()
        except OSError:
            return Mishap.UNLINKED
        if not os.path.samestat(now, self._stat):
            return Mishap.UNLINKED
        if (now.st_mtime_ns, now.st_size) != (self._stat.st_mtime_ns, self._stat.st_size):
            # A file that can't be read is damaged, which is met elsewhere.
            with suppress(*FAULTS):
                if self._is_another():
                    return Mishap.OVERWRITTEN
            self._stat = now
        return None

    def _is_another(self) -> bool:
        with closing(connections.without_its_log(self._path)) as file:
            found = revisions.latest(file)
        ours = self._in_the_file
        if found == ours or (found.run == self._run and found.revision > ours.revision):
            return False
        # Another program may have saved to it, by way of SQLite.
        if self._version != self._data_version() and revisions.has_seen(self._db, ours):
            self._in_the_file = found
            self._note()
            return False
        return True

    def _note(self) -> None:
        self._stat, self._version = self._path.stat(), self._data_version()

    def _data_version(self) -> int:
        return int(self._db.execute("PRAGMA data_version").fetchone()[0])
