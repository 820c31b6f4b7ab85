"""Whatever befalls the files, in whatever order, no move is lost in silence and no edit undone."""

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
from game.core.players import Player
from game.storage.faults import Saving
from game.storage.recovery.rotation import copies
from game.storage.store import Store
from game.word_dice.events import NoWord, Roll
from tests.game.storage.accidents import LOG_ACCIDENTS, PAGE, kill, overwrite, paste, spoil
from tests.game.storage.evenings import DAY, Clock, match_of

PICK = st.integers(0, 999)
HARM = st.sampled_from(["page", "page", "byte of a record", "cut short", "junk", "gone"])
INDEXES = st.sampled_from(["games_by_time", "seats_by_time", "sqlite_autoindex_players_1"])
EDITS = st.sampled_from(["add", "rename", "swap", "merge", "remove", "colour", "word", "word"])
WORDS = ["bziuk", "ćmok", "żółwik"]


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


class TwoLaptops(RuleBasedStateMachine):
    """Both are played on and edited, and now and then one gets all that the other has.

    Each laptop's model is the set of edits that it has heard of. The store must show what one
    laptop would, had it made those edits in order.
    """

    def __init__(self):
        super().__init__()
        self.folder, self.clock, self.numbers = Path(tempfile.mkdtemp()), Clock(), count(1)
        first = Store(self.folder / "0", self.clock)
        # People are known here by the name that they began with.
        self.edits = [("add", name, None) for name in ("Ola", "Tata", "Mama")]
        for _, name, _ in self.edits:
            first.games.start(match_of(name, seed=name))
        first.maintain()
        first.close()
        shutil.copytree(self.folder / "0", self.folder / "1")
        self.stores = [Store(self.folder / name, self.clock) for name in "01"]
        self.heard = [set(range(3)), set(range(3))]

    def teardown(self):
        for store in self.stores:
            store.close()
        shutil.rmtree(self.folder)

    def model(self, at):
        """Each person's name and colour, and the family's words."""
        into, names, colours, removed, words = {}, {}, {}, set(), set()

        def person(who):
            return person(into[who]) if who in into else who

        for kind, who, value in (self.edits[number] for number in sorted(self.heard[at])):
            if kind == "word":
                (words.add if value else words.discard)(who)
            elif kind == "remove":
                removed.add(who)
            elif kind == "merge":
                into[who] = value
            elif kind == "colour":
                colours[person(who)] = value
            else:
                names[person(who)] = value or who
        people = sorted(set(names) - set(into) - removed)
        return {who: (names[who], colours.get(who)) for who in people}, words

    def note(self, at, *edit):
        self.heard[at].add(len(self.edits))
        self.edits.append(edit)

    def is_settled(self, at, *people, kinds=("merge", "remove")):
        """Whether the other laptop has no news of those kinds about these people."""
        news = (self.edits[number] for number in self.heard[1 - at] - self.heard[at])
        return not any(kind in kinds and {who, value} & set(people) for kind, who, value in news)

    @rule(at=st.integers(0, 1), kind=EDITS, first=PICK, second=PICK)
    def edit(self, at, kind, first, second):
        store, (people, words), new = self.stores[at], self.model(at), f"N{next(self.numbers)}"
        if kind == "word":
            word, family = pick(WORDS, first), store.family_words("pl")
            family.remove(word) if word in words else family.add(word)
            return self.note(at, "word", word, word not in words)
        if kind == "add" or not people:
            store.games.start(match_of(new, seed=new))
            return self.note(at, "add", new, None)
        one, other = pick(people, first), pick(people, second)
        (name, colour), (other_name, _) = people[one], people[other]
        # Clashes over who is who have tests of their own.
        untouched = self.is_settled(
            at, one, other, kinds=("merge", "remove", "rename", "colour", "swap")
        )
        if kind == "rename" and self.is_settled(at, one):
            store.players.rename(name, new)
            self.note(at, "rename", one, new)
        elif kind == "colour" and self.is_settled(at, one) and colour != second % 12:
            store.players.remember(Player(name, token=second % 12))
            self.note(at, "colour", one, second % 12)
        elif kind == "remove" and untouched:
            store.players.remove(name)
            self.note(at, "remove", one, None)
        elif kind == "merge" and one != other and untouched:
            store.players.merge(name, into=other_name)
            self.note(at, "merge", one, other)
        elif kind == "swap" and one != other and untouched:
            for old, then in ((name, new), (other_name, name), (new, other_name)):
                store.players.rename(old, then)
            self.note(at, "swap", one, other_name)
            self.note(at, "swap", other, name)
        return None

    @rule(at=st.integers(0, 1), which=PICK)
    def play(self, at, which):
        store = self.stores[at]
        game, match = pick(
            sorted(self.games(at).items(), key=lambda one: str(one[1].events)), which
        )
        match.play(Roll(tuple("ABCDEFGHIJ"[int(n)] for n in f"{next(self.numbers):010}")))
        match.play(NoWord())
        store.games.save(game, match)

    @rule(at=st.integers(0, 1), how=st.sampled_from(["folder", "copies", "file", "backup"]))
    def bring_the_other_laptops_data(self, at, how):
        ours, theirs = self.stores[at], self.stores[1 - at]
        wanted = self.moves(0) + self.moves(1)
        ours.maintain()
        theirs.maintain()
        theirs.close()
        theirs = self.stores[1 - at] = Store(theirs.paths.home, self.clock)
        if how == "folder":
            ours.close()
            theirs.close()
            paste(theirs.paths.home, ours.paths.home)
            self.stores = [Store(self.folder / name, self.clock) for name in "01"]
        elif how == "copies":
            paste(theirs.paths.backups, ours.paths.backups)
        elif how == "file":
            shutil.copy2(theirs.paths.database, ours.paths.database)
        else:
            theirs.back_up(self.folder / "backup")
            ours.restore(self.folder / "backup")
        self.stores[at].maintain()
        self.stores[at].take_recoveries()
        self.heard[at] |= self.heard[1 - at]
        have = self.moves(at)
        for seed, moves in wanted:
            assert any((seed, moves) == (one, kept[: len(moves)]) for one, kept in have)

    @rule(at=st.integers(0, 1), index=INDEXES)
    def damage_an_index(self, at, index):
        paths, before = self.stores[at].paths, self.moves(at)
        self.stores[at].close()
        spoil(paths.database, index)
        store = self.stores[at] = Store(paths.home, self.clock)
        store.maintain()
        assert (len(store.take_recoveries()), self.moves(at)) == (1, before)

    @invariant()
    def each_shows_the_edits_that_it_has_heard_of(self):
        for at, store in enumerate(self.stores):
            people, words = self.model(at)
            assert {(one.name, one.token) for one in store.players.all()} == set(people.values())
            assert (set(store.family_words("pl").all()), store.take_recoveries()) == (words, [])
            # A game's seed is the first name of whoever began it.
            for match in self.games(at).values():
                if match.seed in people:
                    assert match.players[0].name == people[match.seed][0]

    def games(self, at):
        store = self.stores[at]
        return {one.id: store.games.load(one.id).match for one in store.history.page(limit=999)}

    def moves(self, at):
        found = ((match.seed, moves_of(match)) for match in self.games(at).values())
        return sorted(found, key=str)


TestTwoLaptops = TwoLaptops.TestCase
TestTwoLaptops.settings = settings(max_examples=10, stateful_step_count=20)
TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=25, stateful_step_count=25)
