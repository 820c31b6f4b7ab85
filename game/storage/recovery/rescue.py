"""Finding what other files hold and a database has lost, and putting it back.

Finding only reads, and can be slow. Putting back is one change.
"""

from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.storage import revisions
from game.storage.backup import merging, same_people
from game.storage.backup.contents import Contents
from game.storage.recovery.rotation import Copy
from game.storage.recovery.salvage import Salvage, Version, purged, versions
from game.storage.rows import game_rows
from game.storage.rows.game_rows import DAYS_TO_UNDO
from game.storage.rows.packing import goes_on_from, is_intact, stored_moves
from game.storage.rows.stored_game import StoredGame

_NOTHING: Final = Contents([], [], [], [], [])


class Find(NamedTuple):
    """What one file has to give."""

    contents: Contents
    # Of each game in `contents`, and of each game that the file had removed for good.
    revisions: dict[str, int]
    purged: dict[str, int]
    # Whether the file is ahead of the database, so that its names and settings are the latest.
    ahead: bool
    # None for the damaged original of the database, and otherwise when the copy was made.
    made: datetime | None = None


class Search(NamedTuple):
    finds: list[Find]
    # The highest revision that any file has seen, and the highest that one holds whole.
    highest: int
    held: int
    # Copies that could not be looked into this time.
    unread: list[Path]


def in_original(db: Connection, damaged: Path) -> Search:
    """`db` is a copy that is to take the damaged file's place."""
    ours = revisions.current(db)
    with closing(Salvage(damaged)) as file:
        revision = file.revision()
        games = list(file.games({}))
        # A file that has lost its write-ahead log can be behind the copy.
        ahead = revision is None or revision >= ours
        find = _find(file.all_but_games() if ahead else _NOTHING, games, file.purged(), ahead)
    return Search([find], revision or 0, ours, [])


def in_copies(db: Connection, copies: list[Copy]) -> Search:
    known, gone = _readable_games(db), purged(db)
    highest = held = ours = revisions.current(db)
    finds, unread = [], []
    for copy in copies:
        with closing(Salvage(copy.path)) as file:
            if file.from_before_revisions and _may_hold_purged_games(copy, copies):
                continue
            revision = file.revision() or 0
            games = [game for game in file.games(known) if _is_news(db, *game)]
            ahead = revision > held
            # With no revisions to go by, it takes a lost game to show that the rest may be lost.
            rest = file.all_but_games() if ahead or (games and not ours) else _NOTHING
            purges = {game: at for game, at in file.purged().items() if at > gone.get(game, 0)}
        if games or purges or ahead:
            finds.append(_find(rest, games, purges, ahead)._replace(made=copy.made))
        known |= {game.id: Version(at, game.fingerprint, game.finished) for game, at in games}
        highest = max(highest, revision)
        held = max(held, revision if file.whole else 0)
        unread += [copy.path] if file.hindered else []
    return Search(finds, highest, held, unread)


def put_back(db: Connection, search: Search) -> int:
    """Returns how many games came back or came further."""
    rescued = set()
    for find in search.finds:
        if find.ahead:
            same_people.take_their_names(db, find.contents)
            settings = find.contents.settings
            db.executemany("REPLACE INTO settings VALUES (?, CAST(? AS BLOB))", settings)
        contents = same_people.under_our_names(db, find.contents)
        merging.add_all_but_games(db, contents)
        for game_id, revision in find.purged.items():
            game_rows.purge(db, game_id, revision)
        for entry in contents.games:
            if _put_back(db, entry, find.revisions[entry.id], from_original=find.made is None):
                rescued.add(entry.id)
        revisions.raise_to(db, max([0, *find.revisions.values(), *find.purged.values()]))
    revisions.raise_to(db, search.highest)
    return len(rescued)


def _find(
    rest: Contents, games: list[tuple[StoredGame, int]], purges: dict[str, int], ahead: bool
) -> Find:
    contents = replace(rest, games=[entry for entry, _ in games])
    return Find(contents, {entry.id: revision for entry, revision in games}, purges, ahead)


def _readable_games(db: Connection) -> dict[str, Version]:
    """SQLite's own check doesn't see damage inside a record."""
    records = db.execute("SELECT game, CAST(data AS BLOB) FROM records")
    intact = {number for number, packed in records if is_intact(packed or b"")}
    return {game_id: version for number, game_id, version in versions(db) if number in intact}


def _may_hold_purged_games(copy: Copy, copies: list[Copy]) -> bool:
    """Before revisions, a purge left no trace. It took this long by the clock that dates copies."""
    return max(other.made for other in copies) - copy.made >= timedelta(days=DAYS_TO_UNDO)


def _is_news(db: Connection, entry: StoredGame, revision: int) -> bool:
    ours, our_revision = game_rows.find(db, entry.id), game_rows.revision_of(db, entry.id)
    if ours is None:
        return our_revision is None or revision > our_revision
    if not is_intact(ours.record):
        return True
    if revision or our_revision:
        return revision > (our_revision or 0)
    return _progress(entry) > _progress(ours)


def _progress(entry: StoredGame) -> tuple[int, bool]:
    return len(stored_moves(entry.record) or ()), entry.finished


def _put_back(db: Connection, entry: StoredGame, revision: int, *, from_original: bool) -> bool:
    """Whether the family has a game, or moves of one, that it had not."""
    ours, our_revision = game_rows.find(db, entry.id), game_rows.revision_of(db, entry.id) or 0
    if ours == entry and revision == our_revision:
        return False
    # Where neither revisions nor moves tell them apart, the original is the later of the two.
    level = ours and revision == our_revision and _progress(entry) == _progress(ours)
    if not (_is_news(db, entry, revision) or (from_original and level)):
        return False
    later = from_original or revision > our_revision
    deleted = entry.deleted if later or ours is None else ours.deleted
    intact = ours and is_intact(ours.record)
    # Moves that the original lacks were erased. A copy is never trusted to take any away.
    if from_original or not (ours and intact) or goes_on_from(entry.record, ours.record):
        game_rows.put(db, entry, played_here=False)
    elif not goes_on_from(ours.record, entry.record):
        _put_back(db, replace(merging.fork(entry), deleted=deleted), revision, from_original=False)
        # So that a copy from before revisions is not taken for news again.
        revision = max(revision, 1)
    game_rows.set_deleted(db, entry.id, deleted)
    game_rows.set_revision(db, entry.id, max(revision, our_revision))
    same = ours and (ours.record, ours.table, ours.deleted) == (entry.record, entry.table, None)
    return deleted is None and not same
