"""Finding what other files hold and a database lacks. It only reads, and can be slow."""

from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from game.storage import revisions
from game.storage.backup.contents import Contents
from game.storage.backup.reconcile import is_news
from game.storage.recovery.rotation import Copy
from game.storage.recovery.salvage import Salvage, Version, purged, versions
from game.storage.revisions import Stamp
from game.storage.rows import player_rows
from game.storage.rows.game_rows import DAYS_TO_UNDO
from game.storage.rows.packing import is_intact
from game.storage.rows.player_rows import Removal


class Find(NamedTuple):
    """What one copy has to give."""

    contents: Contents
    made: datetime
    # Whether it has changes that the database has never seen.
    ahead: bool

    def holds(self, change: Stamp) -> bool:
        seen = self.contents.runs.get(change.run, 0) if change.run else self.contents.revision
        return change.revision <= seen


class Search(NamedTuple):
    finds: list[Find]
    # Whether such changes are in a copy that can be read only in part, and in no whole one.
    partial: bool
    # Copies that could not be looked into this time.
    unread: list[Path]


def in_original(db: Connection, damaged: Path, copies: list[Copy]) -> Contents:
    """`db` is a copy that is to take the damaged file's place."""
    with closing(Salvage(damaged, [copy.path for copy in copies[:1]])) as file:
        stamp = file.stamp()
        # A file that has lost its write-ahead log can be behind the copy.
        ahead = stamp is None or stamp == revisions.latest(db) or not revisions.has_seen(db, stamp)
        found = file.contents({}, ahead=ahead)
        people = file.attempt(lambda db: list(player_rows.people(db)), None)
    ours = revisions.latest(db)
    if people is None or not (ahead and ours.run and found.runs.get(ours.run, 0) >= ours.revision):
        return found
    # It is this copy's future, so whoever it lacks was removed, even if that can't be read.
    kept = {one for person in people for one in person.ids}
    gone = (person for person in player_rows.people(db) if kept.isdisjoint(person.ids))
    removals = [Removal(each, one.latest + 1, one.player.name) for one in gone for each in one.ids]
    return replace(found, removals=[*removals, *found.removals])


def in_copies(db: Connection, copies: list[Copy]) -> Search:
    known, gone = _readable_games(db), purged(db)
    # What the database and the whole copies so far have seen. Earlier releases had no run.
    seen = revisions.runs(db) | {"": revisions.current(db)}
    finds, unread, in_part = [], [], []
    for copy in copies:
        with closing(Salvage(copy.path)) as file:
            if file.from_before_revisions and _may_hold_purged_games(copy, copies):
                continue
            stamp = file.stamp() or Stamp()
            ahead = stamp.revision > seen.get(stamp.run, 0)
            found = file.contents({} if ahead else known, ahead=ahead)
            games = [game for game in found.games if ahead or is_news(db, game)]
            # With no revisions to go by, it takes a lost game to show that the rest may be lost.
            if games and not ahead and not revisions.current(db):
                found = file.contents(known, ahead=True)
        purges = {game: at for game, at in found.purged.items() if at > gone.get(game, 0)}
        if games or ahead:
            finds.append(Find(replace(found, games=games, purged=purges), copy.made, ahead))
        known |= {
            one.id: Version(one.stamps.latest, one.fingerprint, one.finished) for one in games
        }
        if ahead and file.whole:
            for run, revision in {**found.runs, stamp.run: stamp.revision}.items():
                seen[run] = max(seen.get(run, 0), revision)
        elif ahead:
            in_part.append(stamp)
        unread += [copy.path] if file.hindered else []
    return Search(finds, any(at > seen.get(run, 0) for run, at in in_part), unread)


def _readable_games(db: Connection) -> dict[str, Version]:
    """SQLite's own check doesn't see damage inside a record."""
    records = db.execute("SELECT game, CAST(data AS BLOB) FROM records")
    intact = {number for number, packed in records if is_intact(packed or b"")}
    return {game_id: version for number, game_id, version in versions(db) if number in intact}


def _may_hold_purged_games(copy: Copy, copies: list[Copy]) -> bool:
    """Before revisions, a purge left no trace. It took this long by the clock that dates copies."""
    return max(other.made for other in copies) - copy.made >= timedelta(days=DAYS_TO_UNDO)
