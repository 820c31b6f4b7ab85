"""Making the database whole again, when its file is damaged or has fallen behind."""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.storage import connections, revisions
from game.storage.faults import FAULTS, Recovery
from game.storage.paths import Paths
from game.storage.recovery.rotation import copies

_log = logging.getLogger(__name__)


class Comparison(NamedTuple):
    """A sound database, set beside its automatic copies."""

    # The change that puts back what it has lost, and returns what to tell the family, if anything.
    repair: Callable[[Connection], Recovery | None] | None = None
    # Copies that may hold something that it lacks.
    keep: tuple[Path, ...] = ()


def rebuild(paths: Paths, now: datetime) -> tuple[Connection, Recovery]:
    """In memory: the latest good copy, and whatever else any file still gives up."""
    # This brings in the games' rules, which a sound start can do without.
    from game.storage.recovery import rescue

    db, made = _latest_good_copy(paths)
    rescued, aside = 0, None
    try:
        if paths.database.exists():
            aside = paths.aside(now)
            with db:
                db.execute("BEGIN")
                rescued = rescue.put_back(db, rescue.in_original(db, paths.database))
    except FAULTS as error:
        _log.warning("Nothing could be rescued: %r", error)
    with suppress(*FAULTS), db:
        db.execute("BEGIN")
        rescued += rescue.put_back(db, rescue.in_copies(db, copies(paths.backups)))
    revisions.raise_to(db, revisions.noted(paths.revision))
    # It is not what any file held at that revision.
    revisions.advance(db)
    return db, Recovery(aside, made, rescued)


def compare_if_behind(db: Connection, paths: Paths) -> Comparison:
    """Quick enough for every start, unless there is reason to look closer."""
    noted, ours = revisions.noted(paths.revision), revisions.current(db)
    # No accident leads back to revision 0: such a file was put here on purpose.
    noted = noted if ours else 0
    newest = _revision_of_the_newest_copy(paths)
    if newest is not None and max(noted, newest) <= ours:
        return Comparison()
    return compare(db, paths, noted)


def compare(db: Connection, paths: Paths, noted: int = 0) -> Comparison:
    """`noted` is a revision that the database is known to have reached."""
    from game.storage.recovery import rescue

    all_copies = copies(paths.backups)
    search = rescue.in_copies(db, all_copies)
    search = search._replace(highest=max(search.highest, noted))
    lost, behind = search.highest > search.held, search.highest > revisions.current(db)

    def repair(db: Connection) -> Recovery | None:
        rescued = rescue.put_back(db, search)
        revisions.advance(db)
        made = search.finds[0].made if search.finds else None
        return Recovery(None, made, rescued, False, lost) if rescued or behind else None

    if search.finds or behind:
        return Comparison(repair, tuple(copy.path for copy in all_copies))
    return Comparison(None, tuple(search.unread))


def set_aside(database: Path, aside: Path) -> None:
    """Its write-ahead log goes too: left behind, it would be played into the next database."""
    log = connections.companion(database, "wal")
    for old, new in ((database, aside), (log, connections.companion(aside, "wal"))):
        if old.exists():
            old.rename(new)
    connections.companion(database, "shm").unlink(missing_ok=True)


def _revision_of_the_newest_copy(paths: Paths) -> int | None:
    """None if it is unreadable, or from before revisions."""
    if not (found := copies(paths.backups)):
        return 0
    with suppress(*FAULTS), closing(connections.for_looking(found[0].path)) as copy:
        return revisions.current(copy)
    return None


def _latest_good_copy(paths: Paths) -> tuple[Connection, datetime | None]:
    for copy in copies(paths.backups):
        try:
            with closing(connections.for_looking(copy.path)) as source:
                return connections.in_memory(source, checked=True), copy.made
        except FAULTS as error:
            _log.warning("The backup %s is no use: %r", copy.path.name, error)
    return connections.blank(), None
