"""Making a sound database when the file is damaged."""

import logging
from contextlib import closing
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from game.storage import connections
from game.storage.faults import FAULTS, Recovery
from game.storage.paths import Paths
from game.storage.rotation import copies

_log = logging.getLogger(__name__)


def rebuild(paths: Paths, now: datetime) -> tuple[Connection, Recovery]:
    """In memory: the latest good backup, and whatever else the damaged file still gives up."""
    # These bring in the games' rules, which a sound start can do without.
    from game.storage.contents import salvage
    from game.storage.merging import rescue

    db, made = _latest_good_copy(paths)
    rescued, aside = 0, None
    try:
        if paths.database.exists():
            aside = paths.aside(now)
            with closing(connections.for_looking(paths.database)) as damaged, db:
                # Lets SQLite read a file that is shorter than its header says.
                damaged.execute("PRAGMA writable_schema = ON")
                db.execute("BEGIN")
                rescued = rescue(db, salvage(damaged))
    except FAULTS as error:
        _log.warning("Nothing could be rescued: %r", error)
    return db, Recovery(aside, made, rescued)


def set_aside(database: Path, aside: Path) -> None:
    """Its write-ahead log goes too: left behind, it would be played into the next database."""
    log = connections.companion(database, "wal")
    for old, new in ((database, aside), (log, connections.companion(aside, "wal"))):
        if old.exists():
            old.rename(new)
    connections.companion(database, "shm").unlink(missing_ok=True)


def _latest_good_copy(paths: Paths) -> tuple[Connection, datetime | None]:
    for copy in copies(paths.backups):
        try:
            with closing(connections.for_looking(copy.path)) as source:
                return connections.in_memory(source, checked=True), copy.made
        except FAULTS as error:
            _log.warning("The backup %s is no use: %r", copy.path.name, error)
    return connections.blank(), None
