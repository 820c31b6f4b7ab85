"""Short games with known results, and ways to look at a store."""

from itertools import cycle

from msgspec.structs import replace

from game.core.players import Player
from game.storage.backup.backup_file import save_backup
from game.storage.backup.contents import Contents
from game.storage.rows.packing import pack
from game.word_dice.events import NoWord, Roll, Word
from tests.game.table import SEED, word_dice

ROLL = Roll(tuple("WRZTKBAE~?"))
DAY = 24 * 60 * 60


class Clock:
    """A second passes whenever it is read."""

    def __init__(self):
        self.time = 1_750_000_000.0

    def __call__(self):
        self.time += 1
        return self.time


def match_of(*players, words=(), seed=SEED):
    """To 20 points. "wrzątek" is worth 20, "bąk" 9, "rak" 5, and no word -20."""
    seats = [Player(player) if isinstance(player, str) else player for player in players]
    match = word_dice(seats, seed, target=20)
    for word in words:
        say(match, word)
    return match


def say(match, word):
    match.play(ROLL)
    match.play(Word(word) if word else NoWord())
    return match


def keep(store, *players, words=("wrzątek",)):
    """Stores a game, which by default the first player has won."""
    return store.games.start(match_of(*players, words=words))


def fill(store, matches, count, backup, left_open=0):
    """Stores so many copies of these games, by way of a backup, which is quick."""
    kinds = [pack("", match, b"", 0) for match in matches]
    entries = [
        replace(
            kind,
            id=str(n),
            played=n,
            fingerprint=b"%d" % n,
            finished=kind.finished and n >= left_open,
        )
        for n, kind in zip(range(count), cycle(kinds))
    ]
    save_backup(backup, Contents(entries))
    assert store.restore(backup).games == count


def names(store, **filters):
    return [[seat.player.name for seat in game.seats] for game in store.history.page(**filters)]


def remembered(store):
    return [player.name for player in store.players.all()]


def board(store):
    standings = store.history.leaderboard("word-dice")
    return [(one.player.name, one.games, one.wins, one.best) for one in standings]


def all_in(store):
    games = store.history.page(limit=1000)
    saved = [store.games.load(game.id) for game in games]
    return {
        "history": games,
        "games": [(one.match.players, one.match.events, one.table) for one in saved],
        "count": store.history.count(),
        "leaderboard": store.history.leaderboard("word-dice"),
        "players": store.players.all(),
        "last table": store.players.last_table(solo=False),
        "words": store.family_words("pl").all(),
        "volume": store.settings.get("volume", 0),
    }


def facts(store):
    """All that two laptops should agree on."""
    return {**all_in(store), "open": store.history.open_games()}
