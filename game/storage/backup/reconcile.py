"""Taking one set of data into another: the one way, whether it is restored, pasted or rescued."""

from contextlib import suppress
from enum import Enum, auto
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.core.errors import BadInput
from game.core.progress import Progress, counted, unwatched
from game.storage import revisions
from game.storage.backup.contents import Contents
from game.storage.backup.same_people import Names, join_people
from game.storage.rows import course_rows, game_rows, player_rows, puzzle_rows
from game.storage.rows.packing import goes_on_from, is_intact, progress_of, unpack
from game.storage.rows.stored_game import Stamps, StoredGame


class Origin(Enum):
    # The family asked for it, so all its games and moves are wanted, even those removed here.
    BACKUP = auto()
    # An automatic copy of this database, or of one that parted from it.
    COPY = auto()
    # The damaged file that this database is to replace.
    ORIGINAL = auto()


class Restored(Struct, frozen=True):
    """How many of each were new, or in the case of games further on."""

    games: int
    players: int
    words: int


def reconcile(
    db: Connection, theirs: Contents, origin: Origin, progress: Progress = unwatched
) -> Restored:
    """Of two changes to one thing, the later wins."""
    revisions.advance(db, theirs.revision + 1)
    # Earlier releases gave most changes no revision. A copy offers those only if it is ahead.
    wins_ties = origin is not Origin.BACKUP
    names, players = join_people(db, theirs, wins_ties=wins_ties)
    words = _take_words(db, theirs)
    db.executemany(
        """INSERT INTO settings VALUES (?, CAST(? AS BLOB), ?) ON CONFLICT (key) DO UPDATE
        SET value = excluded.value, revision = excluded.revision
        WHERE excluded.revision + ? > revision""",
        [(*astuple(setting), wins_ties) for setting in theirs.settings],
    )
    _take_last_tables(db, theirs, names, wins_ties)
    course_rows.unite(db, names.answers(theirs.course_answers))
    puzzle_rows.add(db, theirs.puzzles)

    games = _Games(db, theirs, origin)
    for game_id, revision in theirs.purged.items():
        games.purge(game_id, revision)
    their_games = counted(theirs.games, len(theirs.games), progress)
    taken = sum(games.take(names.game(game)) for game in their_games)
    db.execute("DELETE FROM puzzles WHERE game_id IN (SELECT id FROM purged)")
    revisions.mark_seen(db, theirs.runs)
    return Restored(taken, players, words)


def is_news(db: Connection, theirs: StoredGame) -> bool:
    """By revisions alone, which is enough where one file is the other's past."""
    ours, revision = game_rows.find(db, theirs.id), theirs.stamps.latest
    if ours is None:
        purged = game_rows.purged_at(db, theirs.id)
        undeleted = theirs.stamps.deletion if theirs.stamps.run else revision
        return purged is None or purged < undeleted
    if not is_intact(ours.record):
        return True
    if revision or ours.stamps.latest:
        return revision > ours.stamps.latest
    return progress_of(theirs) > progress_of(ours)


def _take_words(db: Connection, theirs: Contents) -> int:
    """Returns how many count now that didn't."""
    insert = """INSERT INTO words VALUES (?, ?, ?, ?) ON CONFLICT (language, word) DO UPDATE
        SET revision = excluded.revision, removed = excluded.removed
        WHERE excluded.revision > revision"""
    wanted = (astuple(word) for word in theirs.words if not word.removed)
    added = db.executemany(f"{insert} AND removed", wanted).rowcount
    db.executemany(insert, map(astuple, theirs.words))
    return added


def _take_last_tables(db: Connection, theirs: Contents, names: Names, wins_ties: bool) -> None:
    ours = dict(player_rows.last_table_revisions(db))
    for table in theirs.last_tables:
        solo = len(table) == 1
        revision = theirs.last_table_revisions.get(solo, 0)
        if revision > ours.get(solo, -1) or (wins_ties and revision == ours[solo] == 0):
            player_rows.put_last_table(db, solo, "", names.players(table), revision)


class _Games:
    def __init__(self, db: Connection, theirs: Contents, origin: Origin) -> None:
        self._db, self._origin, self._their_runs = db, origin, theirs.runs
        self._their_ids = {game.id for game in theirs.games}

    def take(self, theirs: StoredGame) -> bool:
        """Whether the family has a game, or moves of one, that it had not."""
        if self._origin is Origin.BACKUP:
            return self._restore(theirs)
        return self._recover(theirs)

    def purge(self, game_id: str, revision: int) -> None:
        ours = game_rows.find(self._db, game_id)
        if ours is None or (ours.stamps.deletion < revision and self._they_saw(ours, revision)):
            game_rows.purge(self._db, game_id, revision)
        else:
            # Said again, so that it is the later word.
            game_rows.set_deleted(self._db, game_id, ours.deleted)

    def _restore(self, theirs: StoredGame) -> bool:
        db = self._db
        twins = (one for one in game_rows.twins_of(db, theirs) if one.id not in self._their_ids)
        ours = game_rows.find(db, theirs.id) or next(twins, None)
        if ours is None:
            self._put(theirs)
            changed = True
        elif ours.record != theirs.record and not _opens(theirs.record):
            changed = False
        else:
            changed = self._unite(ours, theirs)
        game_id, deleted = (ours.id, ours.deleted) if ours else (theirs.id, None)
        if db.execute("DELETE FROM purged WHERE id = ?", [game_id]).rowcount or deleted is not None:
            game_rows.set_deleted(db, game_id, None)
            return True
        return changed

    def _recover(self, theirs: StoredGame) -> bool:
        db, stamps = self._db, theirs.stamps
        ours = game_rows.find(db, theirs.id)
        if (ours is None or not stamps.run) and not self._is_later(ours, theirs):
            return False
        if ours is None:
            db.execute("DELETE FROM purged WHERE id = ?", [theirs.id])
            self._put(theirs)
            return theirs.deleted is None

        they_saw = self._they_saw(ours, stamps.latest)
        # Only a file that has seen our moves can take any away. Without runs, only the original.
        follows = (
            stamps.moved > ours.stamps.moved if stamps.run else self._origin is Origin.ORIGINAL
        )
        if (they_saw and follows) or not is_intact(ours.record):
            self._put(theirs, ours)
            changed = (ours.record, ours.table) != (theirs.record, theirs.table)
        elif stamps.move != ours.stamps.move and stamps.run and revisions.has_seen(db, stamps.move):
            changed = False
        else:
            changed = self._unite(ours, theirs)
        game_rows.seat_again(db, ours, theirs)
        deleted = self._settle_deletion(ours, theirs, they_saw)
        # So that this version is not taken for news again.
        query = "UPDATE games SET revision = max(revision, ?) WHERE id = ?"
        db.execute(query, (max(ours.stamps.latest, stamps.latest), ours.id))
        return deleted is None and (changed or ours.deleted is not None)

    def _is_later(self, ours: StoredGame | None, theirs: StoredGame) -> bool:
        if is_news(self._db, theirs):
            return True
        # Where neither revisions nor moves tell them apart, the original is the later.
        if ours is None or self._origin is not Origin.ORIGINAL:
            return False
        return (ours.stamps.latest, progress_of(ours)) == (
            theirs.stamps.latest,
            progress_of(theirs),
        )

    def _settle_deletion(self, ours: StoredGame, theirs: StoredGame, saw: bool) -> float | None:
        """When the game now counts as deleted, if it does."""
        if theirs.stamps.run:
            later = theirs.stamps.deletion > ours.stamps.deletion
        else:
            later = self._origin is Origin.ORIGINAL or theirs.stamps.latest > ours.stamps.latest
        if not later:
            return ours.deleted
        if theirs.deleted is None or saw or goes_on_from(theirs.record, ours.record):
            game_rows.set_deleted(self._db, ours.id, theirs.deleted, theirs.stamps.deletion)
            return theirs.deleted
        game_rows.set_deleted(self._db, ours.id, ours.deleted)
        return ours.deleted

    def _unite(self, ours: StoredGame, theirs: StoredGame) -> bool:
        """Keeps the moves of both, and returns whether theirs added anything."""
        if _substance(ours) == _substance(theirs):
            changed = further = False
        elif ours.fingerprint == theirs.fingerprint and ours.source != theirs.source:
            # A game that came here in a file gets back what it earned where it was played.
            changed = further = theirs.source < ours.source
        elif goes_on_from(theirs.record, ours.record):
            changed = progress_of(theirs) > progress_of(ours)
            later = theirs.stamps.revision > ours.stamps.revision
            further = changed or (later and progress_of(theirs) == progress_of(ours))
        elif not is_intact(ours.record):
            changed = further = True
        elif goes_on_from(ours.record, theirs.record):
            changed = further = False
        else:
            # Ours is now the version that has seen both.
            game_rows.set_stamps(self._db, ours.id, self._as_this_runs(ours.stamps))
            wanted = self._origin is Origin.BACKUP or ours.deleted is None
            return self.take(theirs.forked(theirs.deleted if wanted else ours.deleted))
        if further:
            self._put(replace(theirs, id=ours.id), ours)
        game_rows.seat_again(self._db, ours, theirs)
        return changed

    def _put(self, theirs: StoredGame, ours: StoredGame | None = None) -> None:
        game_rows.put(self._db, theirs, played_here=False)
        stamps = replace(theirs.stamps, deletion=ours.stamps.deletion) if ours else theirs.stamps
        if self._origin is Origin.BACKUP:
            # A backup brings moves without the history that led to them.
            stamps = self._as_this_runs(stamps)
        game_rows.set_stamps(self._db, theirs.id, stamps)

    def _as_this_runs(self, stamps: Stamps) -> Stamps:
        return replace(stamps, run="", moved=revisions.current(self._db))

    def _they_saw(self, ours: StoredGame, their_revision: int) -> bool:
        """Whether our last move is in their past."""
        if ours.stamps.run in self._their_runs:
            return self._their_runs[ours.stamps.run] >= ours.stamps.moved
        # A file that is damaged, or from an earlier release, may have only revisions to go by.
        unknown = not self._their_runs or self._origin is Origin.ORIGINAL
        return unknown and their_revision >= ours.stamps.latest


def _substance(game: StoredGame) -> tuple[object, ...]:
    return game.record, game.table, game.finished, game.played, game.source


def _opens(packed: bytes) -> bool:
    with suppress(BadInput):
        unpack(packed)
        return True
    return False
