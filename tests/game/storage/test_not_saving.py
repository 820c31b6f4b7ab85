import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import pytest

from game.storage.faults import Saving
from tests.game.storage.evenings import all_in, keep, match_of, names, say
from tests.game.storage.rights import out_of_reach, read_only
from tests.systems import with_open_files_deleted, with_size_limits

if sys.platform != "win32":
    import resource

NOBODY = 65534
# SQLite reports a limit on a file's size as one or the other, depending on the write.
NO_ROOM = {Saving.DISK_FULL, Saving.UNAVAILABLE}


@pytest.fixture
def folder(launch):
    """For an ordinary user, as root may write anywhere."""
    root = hasattr(os, "setresuid") and os.getuid() == 0
    if root:
        # It imports a module when first called, from a folder that may be root's alone.
        datetime.strptime("1", "%H")
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        with tempfile.TemporaryDirectory() as name:
            yield Path(name, "Łucja Nguyễn")
            # Windows deletes no file that is open.
            launch.close_all()
    finally:
        if root:
            os.setresuid(0, 0, 0)


@contextmanager
def no_room(_folder):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "kitchen-table.sqlite3")) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


def an_evening(store):
    match = match_of("Ola", "Mama")
    game = store.games.start(match)
    store.games.save(game, say(match, "rak"), b"rack")
    store.players.rename("Ola", "Aleksandra")
    for word in ("bąk", "rak"):
        store.games.save(game, say(match, word))
        store.games.save_table(game, word.encode())
    store.games.delete(keep(store, "Jaś"))
    store.family_words("pl").add("bziuk")
    store.settings.set("volume", 7)
    store.maintain()
    return all_in(store)


@pytest.mark.parametrize(
    ("fault", "when", "why"),
    [
        pytest.param(no_room, "at opening", NO_ROOM, marks=with_size_limits),
        pytest.param(no_room, "after a crash", NO_ROOM, marks=with_size_limits),
        pytest.param(no_room, "later", NO_ROOM, marks=with_size_limits),
        (read_only, "at opening", {Saving.READ_ONLY}),
        (read_only, "after a crash", {Saving.READ_ONLY}),
        (locked, "later", {Saving.UNAVAILABLE}),
    ],
)
def test_the_evening_goes_on_and_is_saved_when_it_can_be(launch, folder, fault, when, why):
    store = launch(folder)
    keep(store, "Ola", "Tata")
    if when == "after a crash":
        folder = shutil.copytree(folder, folder.with_name("crashed"))
    if when != "later":
        store.close()
    with fault(folder):
        if when != "later":
            store = launch(folder)
            assert store.saving in why
        seen = an_evening(store)
        assert not store.retry()
        assert store.saving in why
        assert names(store) == [["Aleksandra", "Mama"], ["Aleksandra", "Tata"]]
    told = []
    store.on_change = lambda: told.append(store.saving)
    assert (store.retry(), told, store.take_recoveries()) == (True, [Saving.YES], [])
    assert all_in(launch(folder)) == seen


@pytest.mark.parametrize("fault", [pytest.param(no_room, marks=with_size_limits), read_only])
def test_the_very_first_evening_is_saved_on_closing(launch, folder, fault):
    with fault(folder.parent):
        store = launch(folder)
        seen = an_evening(store)
        assert store.saving is not Saving.YES
    assert store.close()
    assert all_in(launch(folder)) == seen


def test_a_database_that_could_not_be_read_is_added_to_and_not_replaced(launch, folder):
    store = launch(folder)
    keep(store, "Ola", "Aleksandra")
    store.close()
    with out_of_reach(store.paths.database):
        store = launch(folder)
        an_evening(store)
    assert store.retry()
    assert names(launch(folder)) == [["Aleksandra", "Mama"], ["Ola", "Aleksandra"]]


def test_a_file_that_is_replaced_while_it_is_locked_loses_nothing(launch, folder):
    store, other = launch(folder), launch(folder.with_name("other"))
    keep(other, "Babcia")
    other.close()
    keep(store, "Tata")
    with locked(folder):
        an_evening(store)
    shutil.copy(other.paths.database, folder)
    assert store.retry()
    assert names(launch(folder)) == [["Aleksandra", "Mama"], ["Tata"], ["Babcia"]]


def test_damage_in_a_read_only_folder_is_set_aside_later(launch, folder):
    store = launch(folder)
    keep(store, "Tata")
    store.maintain()
    store.close()
    store.paths.database.write_bytes(b"junk")
    with read_only(folder):
        store = launch(folder)
        seen = an_evening(store)
        assert (store.retry(), store.saving, seen["count"]) == (False, Saving.READ_ONLY, 2)
    assert store.retry()
    [recovery] = store.take_recoveries()
    assert recovery.set_aside.read_bytes() == b"junk"
    assert all_in(launch(folder)) == seen


def test_closing_says_when_something_is_lost_and_a_backup_can_still_be_made(launch, folder):
    folder.mkdir()
    with read_only(folder):
        store = launch(folder)
        an_evening(store)
        store.back_up(folder.with_name("all.ktbackup"))
        assert not store.close()
    store = launch(folder)
    store.restore(folder.with_name("all.ktbackup"))
    assert names(store) == [["Aleksandra", "Mama"]]
    assert [table for *_, table in all_in(store)["games"]] == [b"rak"]


def test_a_full_disk_is_called_one(store, launch):
    game = keep(store, "Ola")
    store._database.read(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    store.games.save_table(game, bytes(99_999))
    assert store.saving is Saving.DISK_FULL
    assert launch().games.load(game).table == bytes(99_999)


def test_a_call_after_closing_leaves_the_file_alone(store):
    keep(store, "Ola")
    store.close()
    before = store.paths.database.read_bytes()
    an_evening(store)
    assert (store.retry(), store.take_recoveries()) == (False, [])
    assert store.paths.database.read_bytes() == before


@with_open_files_deleted
def test_a_folder_deleted_during_play_is_made_again(store, launch, home):
    keep(store, "Tata")
    shutil.rmtree(home)
    seen = an_evening(store)
    assert seen["count"] == 2
    assert all_in(launch()) == seen
