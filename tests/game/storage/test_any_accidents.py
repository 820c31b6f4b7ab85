"""Whatever befalls the files, in whatever order, no move is lost in silence."""

import json
import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing, suppress
from itertools import count, takewhile
from pathlib import Path

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.core.errors import BadInput
from game.storage.faults import Saving
from game.storage.recovery.rotation import copies
from game.storage.store import Store
from game.word_dice.events import NoWord, Roll
from tests.game.storage.accidents import LOG_ACCIDENTS, PAGE, kill, overwrite
from tests.game.storage.evenings import DAY, Clock, match_of

PICK = st.integers(0, 999)
HARM = st.sampled_from(["page", "page", "byte of a record", "cut short", "junk", "gone"])


def pick(items, number):
    return list(items)[number % len(items)]


def moves_of(match):
    return json.loads(msgspec.json.encode(match.events))


def in_common(moves, others):
    return len([*takewhile(lambda pair: pair[0] == pair[1], zip(moves, others, strict=False))])


def harm(path, how, where):
    data = path.read_bytes()
    if how == "page":
        overwrite(path, where % (len(data) // PAGE + 1) * PAGE, b"\xa5" * PAGE)
    elif how == "byte of a record" and (start := data.find(b"\x78\x01")) > 0:
        overwrite(path, start + 20, b"\xa5")
    elif how == "cut short":
        path.write_bytes(data[: where * len(data) // 1000])
    elif how == "junk":
        path.write_bytes(b"junk")
    elif how == "gone":
        path.unlink()


def held_in(home):
    """Each game's id and moves in each file, as plain SQLite reads them."""
    scratch = shutil.copytree(home, home.with_name("scratch"))
    for path in [*scratch.glob("kitchen-table.sqlite3"), *scratch.glob("backups/*.sqlite3")]:
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as db:
            query = "SELECT id, data FROM games CROSS JOIN records ON game = +number"
            for game, packed in db.execute(query).fetchall():
                with suppress(zlib.error, TypeError):
                    yield game, json.loads(zlib.decompress(packed))["events"]
    shutil.rmtree(scratch)


class Evenings(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.home, self.clock, self.numbers = self.folder / "home", Clock(), count()
        self.store = Store(self.home, self.clock)
        # What the family believes that it has.
        self.games, self.deleted, self.ever_deleted = {}, set(), set()
        self.old_file = self.backup = None

    def teardown(self):
        self.store.close()
        shutil.rmtree(self.folder)

    @initialize()
    def first_game(self):
        self.start()

    @rule()
    def start(self):
        match = match_of("Ola", "Tata", seed=str(next(self.numbers)))
        self.games[self.store.games.start(match)] = match

    @precondition(lambda self: self.games)
    @rule(which=PICK, erased=st.integers(0, 1), turns=st.integers(0, 4))
    def play(self, which, erased, turns):
        game, match = pick(self.games.items(), which)
        match.rewind(max(0, len(match.events) - 2 * erased))
        self.store.games.save(game, match)
        for _ in range(turns):
            # No two throws are alike, so that each move can be told from every other.
            match.play(Roll(tuple("ABCDEFGHIJ"[int(n)] for n in f"{next(self.numbers):010}")))
            match.play(NoWord())
            self.store.games.save(game, match)

    @precondition(lambda self: self.games)
    @rule(which=PICK)
    def delete(self, which):
        self.store.games.delete(game := pick(self.games, which))
        del self.games[game]
        self.deleted.add(game)
        self.ever_deleted.add(game)

    @rule(days=st.sampled_from([0, 0, 1, 40, -1 / 24, -4000]))
    def copy(self, days):
        self.clock.time = max(9 * DAY, self.clock.time + days * DAY)
        self.store.maintain()

    @rule()
    def take_the_file_and_a_backup_away(self):
        self.old_file = self.store.paths.database.read_bytes()
        self.store.back_up(self.folder / "backup")
        self.backup = [moves_of(match) for match in self.games.values()]

    @precondition(lambda self: self.backup is not None)
    @rule()
    def restore(self):
        wanted = [*self.backup, *map(moves_of, self.games.values())]
        self.store.restore(self.folder / "backup")
        self.believe(self.shown())
        have = [*map(moves_of, self.games.values())]
        assert all(any(one[: len(moves)] == moves for one in have) for moves in wanted)

    @rule()
    def be_killed(self):
        kill(self.store)
        self.store = Store(self.home, self.clock)

    @rule(accident=st.sampled_from(LOG_ACCIDENTS))
    def lose_the_log(self, accident):
        kill(self.store)
        accident(self.store.paths.database)
        deleted = set(self.deleted)
        self.start_after_an_accident()
        assert not deleted & set(self.games)

    @rule(how=HARM, where=PICK, killed=st.booleans())
    def damage_the_database(self, how, where, killed):
        kill(self.store) if killed else self.store.close()
        harm(self.store.paths.database, how, where)
        self.start_after_an_accident(maintain=True)

    @precondition(lambda self: self.old_file)
    @rule()
    def put_the_old_file_back(self):
        self.store.close()
        self.store.paths.database.write_bytes(self.old_file)
        self.start_after_an_accident()

    @precondition(lambda self: copies(self.store.paths.backups))
    @rule(which=PICK, how=HARM, where=PICK)
    def damage_a_copy(self, which, how, where):
        harm(pick(copies(self.store.paths.backups), which).path, how, where)

    @invariant()
    def without_an_accident_nothing_changes_and_nothing_is_said(self):
        assert self.as_moves(self.shown()) == self.as_moves(self.games)
        assert (self.store.saving, self.store.take_recoveries()) == (Saving.YES, [])

    def start_after_an_accident(self, maintain=False):
        held = list(held_in(self.home))
        self.store = Store(self.home, self.clock)
        if maintain:
            self.store.maintain()
        # A game that can't be read says so when it is opened, and is then deleted.
        unreadable = [one.id for one in self.store.history.page(limit=999) if not self.opens(one)]
        for game in unreadable:
            self.store.games.delete(game)
        shown, told = self.shown(), self.store.take_recoveries()
        now, before = self.as_moves(shown), self.as_moves(self.games)
        assert told or now == {game: before[game] for game in before if game not in unreadable}
        for game, moves in held:
            if game in before:
                kept = [in_common(one, before[game]) for one in now.values()]
                # An accident may have taken the undoing of a deletion, but not the game.
                assert game in now or game in self.ever_deleted, "a game was lost"
                assert game not in now or max(kept) >= in_common(moves, before[game])
        self.believe(shown)

    def opens(self, summary):
        with suppress(BadInput):
            return self.store.games.load(summary.id)

    def shown(self):
        ids = [one.id for one in self.store.history.page(limit=999)]
        # In an order that doesn't depend on their random ids.
        matches = {game: self.store.games.load(game).match for game in ids}
        return dict(sorted(matches.items(), key=lambda one: (one[1].seed, str(one[1].events))))

    def as_moves(self, games):
        return {game: moves_of(match) for game, match in games.items()}

    def believe(self, games):
        self.deleted -= set(games)
        self.games = games


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=25, stateful_step_count=25)
