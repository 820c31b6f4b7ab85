"""Data from earlier and later releases."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from game.catalogue import GAMES
from game.core.players import Helps, Player
from game.core.record import encode, load
from game.storage import schema
from game.storage.faults import Saving
from game.storage.recovery.rotation import copies
from tests.game.storage.accidents import (
    change,
    delete_the_log,
    kill,
    overwrite,
    paste,
    spoil,
    zero_the_log,
)
from tests.game.storage.evenings import all_in, board, keep, match_of, names, say

# Written by the first release. They are never to be made again.
FIRST = Path(__file__).with_name("format-1")
LUCJA = Player("Łucja Nguyễn", None, Helps(extra_runs=1, no_penalty=True), "vi", 4)
RECORDS = {
    "word-dice": ((29, 5), (0,)),
    "own-dice": ((5,), ()),
    "lucky-box": ((34, 37), (1,)),
    "own-deck": ((0,), ()),
}


@pytest.fixture
def first_database(home):
    home.mkdir()
    return Path(shutil.copy(FIRST / "kitchen-table.sqlite3", home))


def assert_all_is_there(store):
    store.maintain()
    assert (store.saving, store.take_recoveries()) == (Saving.YES, [])
    games = [store.games.load(game.id) for game in reversed(store.history.page())]
    assert [(g.match.state.scores, g.match.state.winners) for g in games] == [*RECORDS.values()]
    assert games[1].table == b"\x00the table\xff"
    assert store.players.last_table(solo=False) == [Player("Tata"), LUCJA]
    assert board(store) == [(LUCJA.name, 1, 1, 29), ("Tata", 1, 0, 5)]
    assert store.family_words("pl").all() == ["bziuk", "żółwik"]
    assert store.settings.get("volume", 0) == 7
    for name, game in zip(RECORDS, games, strict=True):
        assert store.games.adopt(load(FIRST / f"{name}.ktgame", GAMES)).id == game.id
    store.games.save(games[1].id, say(games[1].match, "wrzątek"))
    assert store.history.leaderboard("word-dice")[1].solo_games == 1
    solo = next(game for game in store.history.page() if game.id == games[1].id)
    assert (solo.seats[0].score, solo.solo_result) == (25, 2)


@pytest.mark.parametrize("name", RECORDS)
def test_the_first_releases_records_open(name):
    state = load(FIRST / f"{name}.ktgame", GAMES).state
    assert (state.scores, state.winners) == RECORDS[name]


def test_the_first_releases_database_opens(first_database, launch):
    assert_all_is_there(launch())


def test_it_can_be_put_in_place_of_one_in_use(store, launch):
    store.settings.set("volume", 2)
    store.close()
    shutil.copy(FIRST / "kitchen-table.sqlite3", store.paths.database)
    assert_all_is_there(launch())


def test_the_first_moves_after_an_upgrade_are_not_lost_in_silence(first_database, launch):
    store = launch()
    saved = store.games.load(store.history.open_games()[1].id)
    store.games.save(saved.id, say(saved.match, "rak"))
    kill(store)
    zero_the_log(first_database)
    assert [one.incomplete for one in launch().take_recoveries()] == [True]


def test_the_first_releases_backup_is_restored(store):
    store.restore(FIRST / "family.ktbackup")
    assert_all_is_there(store)


def test_an_earlier_releases_backup_undoes_no_rename(store):
    store.restore(FIRST / "family.ktbackup")
    for old, new in ((LUCJA.name, "X"), ("Tata", LUCJA.name), ("X", "Tata")):
        store.players.rename(old, new)
    store.restore(FIRST / "family.ktbackup")
    assert board(store) == [("Tata", 1, 1, 29), (LUCJA.name, 1, 0, 5)]


@pytest.mark.parametrize("fixture", ["format-1", "schema-2", "schema-3", "schema-6"])
@pytest.mark.parametrize("harm", ["an index", "the header"])
def test_an_earlier_releases_damaged_file_gives_up_everything(fixture, harm, launch, tmp_path):
    sound, damaged = (shutil.copytree(FIRST.with_name(fixture), tmp_path / name) for name in "ab")
    database = damaged / "kitchen-table.sqlite3"
    spoil(database, "games_by_time") if harm == "an index" else overwrite(database, 0, bytes(16))
    store = launch(damaged)
    store.maintain()
    assert all_in(store) == all_in(launch(sound))


def test_two_laptops_that_were_upgraded_apart_are_pasted_together(launch, tmp_path):
    a, b = (launch(unpacked("schema-3", tmp_path / name).parent) for name in "ab")
    saved = a.games.load(a.history.open_games()[1].id)
    a.games.save(saved.id, say(saved.match, "wrzątek"))
    a.players.rename("Tata", "Marek")
    a.maintain()
    seen = all_in(a)
    launch.close_all()
    paste(b.paths.home, a.paths.home)
    assert all_in(launch(a.paths.home)) == seen


def test_a_new_step_is_taken_once(first_database, launch, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "ALTER TABLE games ADD hints INTEGER"])
    launch()
    assert_all_is_there(launch())
    with closing(sqlite3.connect(first_database)) as db:
        assert db.execute("SELECT DISTINCT hints FROM games").fetchall() == [(None,)]


def test_steps_are_taken_all_or_none(first_database, monkeypatch):
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "DELETE FROM words", "NOT SQL"])
    with closing(sqlite3.connect(first_database, isolation_level=None)) as db:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(db, 1)
        assert (schema.version(db), len(db.execute("SELECT * FROM words").fetchall())) == (1, 2)


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_releases_database_is_left_untouched(first_database, launch, tmp_path, crashed):
    folder = first_database.parent
    with closing(sqlite3.connect(first_database)) as db:
        db.execute(f"PRAGMA user_version = {len(schema.STEPS) + 1}")
        if crashed:
            folder = shutil.copytree(folder, tmp_path / "crashed")

    def files():
        # The -shm file is SQLite's scratch space.
        return {path: path.read_bytes() for path in folder.iterdir() if path.name[-4:] != "-shm"}

    before = files()
    store = launch(folder)
    keep(store, "Ola")
    store.maintain()
    assert (names(store), store.retry(), store.saving) == ([["Ola"]], False, Saving.NEWER_RELEASE)
    assert not store.close()
    assert files() == before


def unpacked(fixture, home):
    """Each has the first release's games, and a purged game that only its oldest copy holds."""
    return Path(shutil.copytree(Path(__file__).with_name(fixture), home), "kitchen-table.sqlite3")


def test_a_folder_with_revisions_opens(home, launch):
    unpacked("schema-3", home)
    assert_all_is_there(launch())


@pytest.mark.parametrize("accident", [None, zero_the_log, delete_the_log])
def test_a_folder_from_before_revisions_opens_whole_even_without_its_log(home, launch, accident):
    """The program was killed with Babcia's game in its log, and in its newest copy."""
    database = unpacked("schema-2", home)
    if accident:
        accident(database)
    store = launch()
    told = [(one.replaced, one.rescued) for one in store.take_recoveries()]
    assert told == ([(False, 1)] if accident else [])
    assert (names(store)[0], store.history.count()) == (["Babcia"], 5)
    assert "ćmok" in store.family_words("pl")
    store.games.delete(store.history.page()[0].id)
    store.family_words("pl").remove("ćmok")
    store.maintain()
    assert (store.history.count(), store.take_recoveries()) == (4, [])


@pytest.mark.parametrize("ahead", ["the database", "the copy"])
def test_before_revisions_the_moves_say_which_is_further_on(home, launch, ahead):
    database = unpacked("schema-2", home)
    behind = copies(home / "backups")[0].path if ahead == "the database" else database
    start = zlib.compress(encode(match_of("Babcia"))).hex()
    change(
        behind,
        f"""UPDATE records SET data = x'{start}' WHERE game = (SELECT max(number) FROM games);
        UPDATE games SET played = played + 3600, finished = 0, fingerprint = x'00'
        WHERE number = (SELECT max(number) FROM games)""",
    )
    spoil(database, "games_by_time")
    store = launch()
    assert store.games.load(store.history.page()[0].id).match.state.scores == (20,)
