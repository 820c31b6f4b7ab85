import sqlite3

import pytest

from tests.game.storage.evenings import fill, keep, match_of

MATCHES = [
    match_of(*players, words=words)
    for players in (["Ola", "Tata"], ["Tata"])
    for words in (["wrzątek"], [])
]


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
        fill(launch(folder), MATCHES, games, tmp_path / "backup")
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
