"""One database that always answers: from the file while it can, and else from memory.

A change is a function of a connection. While the file can't be written, changes are made to a
copy in memory and kept in order, and catching up is making them again in the file.
"""

import logging
import os
from collections.abc import Callable, Hashable, Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from threading import RLock
from typing import Any, Final, TypeVar

from game.core.disk import replacing
from game.storage import connections, revisions, schema
from game.storage.faults import FAULTS, Damaged, Recovery, Saving, is_damage, obstacle
from game.storage.paths import Paths
from game.storage.recovery import repair, rotation

T = TypeVar("T")
Change = Callable[[Connection], Any]

# The most that a copy of the database file alone can lack.
CHANGES_IN_THE_LOG: Final = 10
# So many slight changes count as one of those.
_SLIGHT_TO_ONE: Final = 10

_log = logging.getLogger(__name__)


class Database:
    def __init__(self, paths: Paths, now: Callable[[], float], changed: Callable[[], None]) -> None:
        self.now = now
        self.saving = Saving.UNAVAILABLE
        self._paths = paths
        self._changed: Callable[[], None] = lambda: None
        self._lock = RLock()
        self._db = connections.blank()
        self._file: os.stat_result | None = None
        self._recoveries: list[Recovery] = []
        self._missed: list[tuple[Hashable, Change]] = []
        # The last value set for each key since opening, which damage therefore can't take.
        self._latest: dict[Hashable, Change] = {}
        # Whether the copy in memory has all that the file had, and so could replace it.
        self._complete = False
        self._aside: Path | None = None
        self._backed_up: tuple[Connection, int] | None = None
        self._in_the_log = 0
        self._told: Recovery | None = None
        self._closed = False
        self._reach_the_file()
        self._changed = changed

    def read(self, query: Callable[[Connection], T]) -> T:
        with self._lock:
            return self._surely(query)

    def write(
        self,
        change: Callable[[Connection], T],
        key: Hashable = None,
        *,
        checkpoint: bool = False,
        slight: bool = False,
    ) -> T:
        """A change with a key sets a value, and so makes the last one with that key needless.

        Those come often, so they may wait in the write-ahead log, unless `checkpoint` is set.
        A `slight` one, such as a letter in the rack, is not worth a Mac's full flush.
        """

        def commit(db: Connection) -> Any:
            connections.set_flush(db, full=not slight)
            return _commit(db, [change])

        with self._lock:
            if self.saving is Saving.YES and self._file_has_gone():
                self._work_in_memory(FileNotFoundError(self._paths.database))
                self._reach_the_file()
            result: T = self._surely(commit)
            if key is not None:
                self._latest.pop(key, None)
                self._latest[key] = change
            if self.saving is Saving.YES:
                self._in_the_log += 1 if slight else _SLIGHT_TO_ONE
                long = self._in_the_log >= CHANGES_IN_THE_LOG * _SLIGHT_TO_ONE
                # The note of the revision must never get ahead of what is surely on the disk.
                if long or not slight:
                    self._saved(checkpoint or key is None or long)
            else:
                self._miss(key, change)
            return result

    def forget_latest(self) -> None:
        """After a change that may have overtaken values set with a key."""
        with self._lock:
            self._latest.clear()

    def retry(self) -> bool:
        with self._lock:
            if self.saving is not Saving.YES and not self._closed:
                self._reach_the_file(probe=True)
            return self.saving is Saving.YES

    def take_recoveries(self) -> list[Recovery]:
        with self._lock:
            taken, self._recoveries = self._recoveries, []
            return taken

    def check_and_back_up(self) -> None:
        """Slow, but holds nobody up: it reads through a connection of its own."""
        # A second round makes the copy, if the first found something to put back.
        for last_round in (False, True):
            with self._lock:
                state = (self._db, self._db.total_changes)
                if self.saving is not Saving.YES or state == self._backed_up:
                    return
                self._saved(checkpoint=True)
            try:
                with closing(connections.for_reading(self._paths.database)) as reader:
                    reader.execute("BEGIN")
                    connections.check(reader)
                    mend, keep = repair.compare(reader, self._paths)
                    if last_round or not mend:
                        rotation.add_copy(reader, self._paths.backups, self._date(), keep)
                        self._backed_up = state
                        return
                with self._lock:
                    self._tell_of(self.write(mend))
                    self._report(self.saving)
            except FAULTS as error:
                _log.warning("No backup was made: %r", error)
                with self._lock:
                    if is_damage(error) and self._db is state[0]:
                        self._recover(error)
                        self._reach_the_file()
                return

    def close(self) -> bool:
        with self._lock:
            saved = self.retry() or not self._missed
            # A worker's late call finds an empty database, and never the file.
            self._use(connections.blank())
            self._closed, self.saving = True, Saving.UNAVAILABLE
            return saved

    def _surely(self, action: Callable[[Connection], T]) -> T:
        # At worst the file is unwritable, its copy turns out damaged, and the new file fails too.
        for _ in range(3):
            try:
                return action(self._db)
            except FAULTS as error:
                if obstacle(error) and self.saving is Saving.YES:
                    self._work_in_memory(error)
                elif is_damage(error) or not self._is_sound():
                    self._recover(error)
                    self._reach_the_file()
                else:
                    raise
        return action(self._db)

    def _is_sound(self) -> bool:
        """Damage can look like a mistake in a query."""
        try:
            connections.check(self._db)
        except FAULTS:
            return False
        return True

    def _miss(self, key: Hashable, change: Change) -> None:
        for place in reversed(range(len(self._missed))):
            earlier = self._missed[place][0]
            # A change with no key may rest on any before it.
            if key is None or earlier is None:
                break
            if earlier == key:
                del self._missed[place]
                break
        self._missed.append((key, change))

    def _reach_the_file(self, *, probe: bool = False) -> None:
        try:
            try:
                self._catch_up(probe)
            except FAULTS as error:
                if obstacle(error):
                    raise
                self._recover(error)
                self._catch_up(probe)
        except FAULTS as error:
            self._work_in_memory(error)

    def _catch_up(self, probe: bool) -> None:
        path = self._paths.database
        path.parent.mkdir(parents=True, exist_ok=True)
        if self._aside or not path.exists():
            was_used = rotation.copies(self._paths.backups) or revisions.noted(self._paths.revision)
            if was_used and not self._complete:
                raise Damaged("the database has gone")
            connections.require_writable(path)
            self._complete = True
            with replacing(path) as draft:
                connections.write_copy(self._db, draft)
                repair.set_aside(path, self._aside or self._paths.aside(self._date()))
                self._aside = None
            self._missed.clear()
        db = connections.for_writing(path)
        try:
            self._repair_if_behind(db)
            # A database leaves revision 0 as soon as it is first used.
            touch = [_touch] if probe or not revisions.current(db) else []
            _commit(db, [*(change for _, change in self._missed), *touch])
            self._file = path.stat()
        except BaseException:
            db.close()
            raise
        self._missed.clear()
        self._complete = False
        self._use(db)
        self._saved(checkpoint=True)
        self._report(Saving.YES)

    def _repair_if_behind(self, db: Connection) -> None:
        if mend := repair.compare_if_behind(db, self._paths).repair:
            recovered = _commit(db, [mend])
            # A repair made in memory is made again once the file can be written.
            if recovered != self._told:
                self._tell_of(recovered)
            self._told = recovered

    def _tell_of(self, recovered: Recovery | None) -> None:
        if recovered:
            _log.warning("The database had fallen behind: %r", recovered)
            self._recoveries.append(recovered)

    def _saved(self, checkpoint: bool) -> None:
        # The change is safe in the log. Any fault here is met again by the next one.
        with suppress(*FAULTS):
            revisions.note(self._paths.revision, revisions.current(self._db))
            if checkpoint and connections.checkpoint(self._db):
                self._in_the_log = 0

    def _work_in_memory(self, error: Exception) -> None:
        reason = obstacle(error) or Saving.UNAVAILABLE
        if reason is not self.saving:
            _log.warning("Not saving: %r", error)
        if reason is not Saving.NEWER_RELEASE and not self._complete:
            try:
                self._use(self._copy_of_the_file())
                self._complete = True
            except FAULTS as unreadable:
                if is_damage(unreadable):
                    self._recover(unreadable)
                elif self.saving is Saving.YES:
                    self._use(connections.blank())
                    _commit(self._db, self._latest.values())
        self._report(reason)

    def _copy_of_the_file(self) -> Connection:
        if self.saving is Saving.YES:
            return connections.in_memory(self._db)
        with closing(connections.for_looking(self._paths.database)) as source:
            db = connections.in_memory(source)
        self._repair_if_behind(db)
        _commit(db, (change for _, change in self._missed))
        return db

    def _recover(self, error: Exception) -> None:
        _log.warning("The database is damaged: %r", error)
        db, recovered = repair.rebuild(self._paths, self._date())
        _commit(db, [*self._latest.values(), *(change for _, change in self._missed)])
        self._use(db)
        self._complete, self._aside = True, recovered.set_aside
        self._recoveries.append(recovered)
        self.saving = Saving.UNAVAILABLE

    def _file_has_gone(self) -> bool:
        """SQLite would go on writing to a deleted file, and say nothing."""
        with suppress(OSError):
            return not (self._file and os.path.samestat(self._file, self._paths.database.stat()))
        return True

    def _use(self, db: Connection) -> None:
        self._db.close()
        self._db = db

    def _report(self, saving: Saving) -> None:
        news = saving is not self.saving or self._recoveries
        self.saving = saving
        if news:
            self._changed()

    def _date(self) -> datetime:
        return datetime.fromtimestamp(self.now())


def _commit(db: Connection, changes: Iterable[Change]) -> Any:
    """Makes all the changes or none, and returns the last one's result."""
    result = None
    with db:
        db.execute("BEGIN IMMEDIATE")
        for change in changes:
            revisions.advance(db)
            result = change(db)
    return result


def _touch(db: Connection) -> None:
    """Only a real write shows that there is room."""
    db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
