"""Prints the timings in docs/data.md: `python -m tests.game.storage.measure`."""

import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from msgspec.structs import replace

from game.storage.backup_file import save_backup
from game.storage.contents import Contents
from game.storage.packing import entry_for
from game.storage.store import Store
from tests.game.random_play import play_out, played
from tests.game.table import lucky_box, word_dice

# Fewer than the ten games of the small store, so that both do the same work.
SHOWN = 8


def timed(action, *arguments):
    start = perf_counter()
    action(*arguments)
    return 1000 * (perf_counter() - start)


def filled(folder, count):
    kinds = [entry_for("", played(game(4), "choices"), b"", 0) for game in (word_dice, lucky_box)]
    games = [
        replace(kinds[n % 2], id=str(n), played=n, fingerprint=b"%d" % n, finished=n >= 3)
        for n in range(count)
    ]
    store = Store(folder)
    save_backup(folder / "all", Contents([], [], games, [], []))
    store.restore(folder / "all")
    store.close()
    return folder


def keep_up(folder):
    store = Store(folder)
    print(f"{store.history.count()} games: maintain {timed(store.maintain):.0f} ms", end="")
    print(f", back up {timed(store.back_up, folder / 'all'):.0f} ms", end="")
    store.close()
    print(f", {store.paths.database.stat().st_size / 1e6:.1f} MB")


def launch(folder):
    start = perf_counter()
    store = Store(folder)
    store.history.open_games()
    store.players.last_table(solo=False)
    store.settings.get("volume", 0)
    home = perf_counter()
    store.history.page(limit=SHOWN)
    store.history.count()
    store.history.leaderboard("word-dice")
    store.history.leaderboard("lucky-box")
    history = perf_counter()
    store.close()
    return 1000 * (home - start), 1000 * (history - home)


def main():
    with tempfile.TemporaryDirectory() as name:
        folders = [filled(Path(name, str(count)), count) for count in (10, 10_000)]
        for folder in folders:
            keep_up(folder)
        runs = [[launch(folder) for folder in folders] for _ in range(60)]
        for part, what in enumerate(("opening and Home", "History and leaderboards")):
            few, many = (median(run[size][part] for run in runs) for size in (0, 1))
            print(f"{what}: {few:.2f} ms with 10, {many:.2f} ms with 10,000")
        store, match = Store(folders[1]), lucky_box(12)
        game = store.games.start(match)
        moves = [timed(store.games.save, game, match) for _ in play_out(match, "choices")]
        sand = [timed(store.games.save_table, game, b"%200d" % n) for n in range(500)]
        for what, times in (("a move, 12 players", moves), ("the table alone", sand)):
            print(f"{what}: median {median(times):.2f} ms, 95% {quantiles(times, n=20)[-1]:.2f} ms")
        store.close()


if __name__ == "__main__":
    main()
