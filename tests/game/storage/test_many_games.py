import sqlite3

import pytest
from msgspec.structs import replace

from game.storage.backup_file import save_backup
from game.storage.contents import Contents
from game.storage.packing import entry_for
from tests.game.storage.evenings import keep, match_of


def fill(store, games, backup):
    kinds = [
        entry_for("", match_of(*players, words=words), b"", 0)
        for players in (["Ola", "Tata"], ["Tata"])
        for words in (["wrzątek"], [])
    ]
    entries = [
        replace(kinds[number % 4], id=str(number), played=number, fingerprint=b"%d" % number)
        for number in range(games)
    ]
    save_backup(backup, Contents([], [], entries, [], []))
    assert store.restore(backup).games == games


@pytest.fixture
def steps(monkeypatch):
    """Counts SQLite's steps, which unlike time are the same on every run."""
    taken = []
    connect = sqlite3.connect

    def counting(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_progress_handler(lambda: taken.append(None), 1)
        return db

    return lambda: monkeypatch.setattr(sqlite3, "connect", counting) or taken


def test_nothing_that_the_window_waits_for_grows_with_the_history(launch, tmp_path, steps):
    folders = {games: tmp_path / str(games) for games in (20, 1000)}
    for games, folder in folders.items():
        fill(launch(folder), games, tmp_path / "backup")
    taken, work = steps(), {}
    for games, folder in folders.items():
        taken.clear()
        store = launch(folder)
        store.history.open_games(limit=5)
        store.players.last_table(solo=False)
        for game in (None, "word-dice", "lucky-box"):
            for player in (None, "Ola"):
                store.history.page(game, player, limit=5)
                store.history.count(game, player)
        store.history.leaderboard("word-dice")
        store.games.load(keep(store, "Ola", "Tata"))
        work[games] = len(taken)
    assert 0 < work[1000] < work[20] + 100
