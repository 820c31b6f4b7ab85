import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime

import pytest

from game.core.errors import BadInput
from game.core.players import Helps, Player
from game.storage.faults import Recovery, Saving
from game.storage.recovery.rotation import copies
from tests.game.storage.accidents import PAGE, change, overwrite, spoil
from tests.game.storage.evenings import DAY, all_in, keep, match_of, names, say


@pytest.fixture
def database(store):
    """Closed, with Ola's game in the backup and Tata's played since."""
    keep(store, "Ola")
    store.maintain()
    keep(store, "Tata")
    store.close()
    return store.paths.database


@pytest.mark.parametrize(
    "ruin",
    [lambda data: b"", lambda data: b"junk" * 999, lambda data: data[:100] + bytes(len(data))],
    ids=["emptied", "overwritten", "zeroed"],
)
def test_a_ruined_database_is_set_aside_and_the_backup_restored(database, launch, ruin):
    database.write_bytes(ruined := ruin(database.read_bytes()))
    store = launch()
    [recovery] = store.take_recoveries()
    assert recovery.set_aside.read_bytes() == ruined
    assert recovery.backup == copies(store.paths.backups)[0].made
    assert (store.saving, store.take_recoveries()) == (Saving.YES, [])
    store = launch()
    assert (names(store), store.take_recoveries()) == ([["Ola"]], [])


def test_a_second_ruin_does_not_overwrite_the_first(database, launch, home):
    for junk in (b"first", b"second"):
        database.write_bytes(junk)
        launch().close()
    assert [path.read_bytes() for path in sorted(home.glob("damaged-*"))] == [b"first", b"second"]


@pytest.mark.parametrize(
    ("table", "games"), [("records", [["Ola"]]), ("seats", [["Tata"], ["Ola"]])]
)
def test_a_damaged_backup_adds_what_it_can_to_an_older_one(database, launch, table, games):
    store = launch()
    store.maintain()
    store.close()
    spoil(copies(store.paths.backups)[0].path, table)
    database.write_bytes(b"junk")
    assert names(launch()) == games


def test_with_no_backup_the_family_starts_afresh_and_is_told(database, launch, home):
    shutil.rmtree(home / "backups")
    database.write_bytes(b"junk")
    store = launch()
    assert store.take_recoveries() == [Recovery(next(home.glob("damaged-*")), None, 0)]
    keep(store, "Mama")
    assert names(launch()) == [["Mama"]]


def test_a_database_that_has_gone_comes_back_from_the_backup(database, launch):
    database.unlink()
    store = launch()
    assert (names(store), store.take_recoveries()[0].set_aside) == ([["Ola"]], None)


@pytest.mark.parametrize("finder", [names, lambda s: keep(s, "Jaś"), lambda s: s.maintain()])
def test_damage_found_later_loses_no_game_that_can_still_be_read(database, launch, finder):
    spoil(database, "games_by_time")
    store = launch()
    told = []
    store.on_change = lambda: told.append(store.saving)
    assert store.take_recoveries() == []
    finder(store)
    [recovery] = store.take_recoveries()
    assert (recovery.rescued, recovery.set_aside.exists(), told) == (1, True, [Saving.YES])
    assert names(launch())[-2:] == [["Tata"], ["Ola"]]


@pytest.mark.parametrize("text", [b"CREATE INDEX", b"new.shown"])
def test_one_wrong_byte_in_the_schema_loses_nothing(database, launch, text):
    database.write_bytes(database.read_bytes().replace(text, text[:-1] + b"\xff"))
    store = launch()
    keep(store, "Jaś")
    assert (store.history.count(), len(store.take_recoveries())) == (3, 1)


def test_a_missing_table_is_damage_too(database, launch):
    change(database, "DROP TABLE tallies")
    store = launch()
    assert (store.history.count(), len(store.take_recoveries())) == (2, 1)


def test_the_game_in_play_survives_when_nothing_can_be_rescued(database, launch):
    store = launch()
    match = match_of("Mama")
    game = store.games.start(match)
    store.games.save(game, say(match, "rak"))
    store.games.save_table(game, b"sand")
    change(database, "DROP TABLE records")
    assert store.games.load(game).table == b"sand"
    assert names(launch()) == [["Mama"], ["Ola"]]


@pytest.mark.slow
def test_whichever_page_is_spoilt_the_store_works_and_has_the_backup(database, launch, tmp_path):
    sound = database.read_bytes()
    for page in range(0, len(sound), PAGE):
        folder = tmp_path / str(page)
        shutil.copytree(database.parent, folder)
        (folder / database.name).write_bytes(sound[:page] + bytes(PAGE) + sound[page + PAGE :])
        store = launch(folder)
        # A game that was listed before the damage came to light may be lost with its page.
        with suppress(BadInput):
            all_in(store)
        keep(store, "Mama")
        store.maintain()
        assert (names(store)[0], names(store)[-1]) == (["Mama"], ["Ola"])
        assert (store.saving, len(store.take_recoveries())) == (Saving.YES, 1)


@pytest.mark.slow
def test_backups_rotate_by_the_day_even_if_the_clock_jumps_back(store, clock):
    store.maintain()
    store.maintain()
    assert len(copies(store.paths.backups)) == 1
    for days in [*[1, 0, 0] * 9, -4000]:
        clock.time += days * DAY
        store.settings.set("volume", days)
        store.maintain()
    kept = copies(store.paths.backups)
    assert [copy.number for copy in kept] == [29, 28, 25, 22, 19, 16, 13]
    assert kept[0].made == datetime.fromtimestamp(clock.time)
    assert len(list(store.paths.backups.iterdir())) == len(kept)


@pytest.mark.slow
def test_a_clock_that_starts_every_day_on_the_same_date_still_leaves_a_week(store, clock):
    for day in range(9):
        clock.time = 946_728_000
        for game in range(3):
            store.settings.set("volume", (day, game))
            store.maintain()
    assert [copy.number for copy in copies(store.paths.backups)] == [27, 26, 24, 21, 18, 15, 12, 9]


@pytest.mark.parametrize("table", ["games", "seats", "tables", "players", "solos", "revision"])
def test_a_game_whose_record_can_be_read_is_rescued(database, launch, table):
    store = launch()
    store.games.delete(keep(store, "Jaś"))
    store.close()
    spoil(database, table)
    store = launch()
    store.maintain()
    assert (names(store), len(store.take_recoveries())) == ([["Tata"], ["Ola"]], 1)


@pytest.fixture
def edited(store):
    """What a closed database holds, most of which was changed after its last copy."""
    for table in (["Ola", "Tata"], ["Olcia", "Mama"], ["Mama", "Jaś"]):
        keep(store, *table)
    store.family_words("pl").add_all(["ćmok", "bziuk"])
    store.settings.set("volume", 2)
    store.maintain()
    store.players.merge("Olcia", into="Ola")
    for old, new in (("Mama", "X"), ("Tata", "Mama"), ("X", "Tata")):
        store.players.rename(old, new)
    store.players.remove("Jaś")
    keep(store, "Tata", "Mama")
    store.players.remember(Player("Ola", helps=Helps(no_clock=True)))
    store.family_words("pl").remove("ćmok")
    store.settings.set("volume", 7)
    seen = all_in(store)
    store.close()
    return seen


@pytest.mark.slow
def test_damage_to_any_page_but_the_datas_own_undoes_nothing(store, edited, launch, tmp_path):
    query = """SELECT rootpage FROM sqlite_master WHERE name IN
        ('games', 'records', 'seats', 'players', 'last_tables', 'words', 'settings')"""
    with closing(sqlite3.connect(store.paths.database)) as db:
        [(pages,)], data = db.execute("PRAGMA page_count"), db.execute(query).fetchall()
    for page in (page for page in range(1, pages + 1) if (page,) not in data):
        folder = shutil.copytree(store.paths.home, tmp_path / str(page))
        overwrite(folder / store.paths.database.name, (page - 1) * PAGE, b"\xa5" * PAGE)
        again = launch(folder)
        again.maintain()
        assert (page, len(again.take_recoveries()), all_in(again)) == (page, 1, edited)
        again.close()


@pytest.mark.parametrize("length", [16, 100, PAGE])
@pytest.mark.parametrize("copied", [True, False])
def test_a_file_whose_start_is_zeroed_gives_up_everything(store, edited, launch, length, copied):
    overwrite(store.paths.database, 0, bytes(length))
    if not copied:
        shutil.rmtree(store.paths.backups)
    assert all_in(launch()) == edited
