"""What can happen to the files of a store."""

import shutil
import sqlite3
from contextlib import closing

from game.storage.connections import companion

PAGE = 4096


def kill(store):
    """Closes it, and leaves its files as they would be had it had no chance to."""
    home = store.paths.home
    as_it_was = shutil.copytree(home, home.with_name("killed"))
    store.close()
    shutil.rmtree(home)
    as_it_was.rename(home)


def paste(source, target):
    """As a file manager does: files of the same name are overwritten, and the rest stay."""
    shutil.copytree(source, target, dirs_exist_ok=True)


def change(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def overwrite(path, start, junk):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(junk)


def spoil(path, table):
    """Overwrites the first page of a table or an index."""
    with closing(sqlite3.connect(path)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    overwrite(path, (page - 1) * PAGE, b"\xa5" * PAGE)


def zero_the_log(database):
    overwrite(companion(database, "wal"), 0, bytes(100))


def delete_the_log(database):
    companion(database, "wal").unlink()


def halve_the_log(database):
    log = companion(database, "wal")
    log.write_bytes(log.read_bytes()[: log.stat().st_size // 2])


LOG_ACCIDENTS = [zero_the_log, delete_the_log, halve_the_log]
