"""The copies of the database that the app makes by itself."""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from sqlite3 import Connection
from typing import Final, NamedTuple

from game.core.disk import UNFINISHED, replacing
from game.storage.connections import write_copy

DAYS_KEPT: Final = 7
_STAMP: Final = "%Y-%m-%d_%H%M%S"


class Copy(NamedTuple):
    # Copies are numbered, as an old laptop's clock can jump back by years.
    number: int
    made: datetime
    path: Path


def copies(folder: Path) -> list[Copy]:
    """Newest first."""
    with suppress(OSError):
        return sorted(_found(folder), reverse=True)
    return []


def add_copy(source: Connection, folder: Path, now: datetime, spent: Container[Path] = ()) -> Copy:
    """Keeps the two newest, the last of each of the latest days of play, and any not `spent`."""
    folder.mkdir(exist_ok=True)
    for abandoned in folder.glob(f".*{UNFINISHED}*"):
        abandoned.unlink()
    number = max((copy.number for copy in copies(folder)), default=0) + 1
    added = Copy(number, now.replace(microsecond=0), folder / f"{number:05}_{now:{_STAMP}}.sqlite3")
    with replacing(added.path) as draft:
        write_copy(source, draft)
    days = 1
    for place, (newer, copy) in enumerate(pairwise(copies(folder)), 1):
        # A clock with a dead battery starts every day on the same date, but it does go back.
        same_day = copy.made.date() == newer.made.date() and copy.made <= newer.made
        # Those further back were each found to end a day when their turn came.
        if days < DAYS_KEPT and (place > 2 or not same_day):
            days += 1
        elif place >= 2 and copy.path in spent:
            copy.path.unlink()
    return added


def _found(folder: Path) -> Iterator[Copy]:
    for path in folder.glob("*.sqlite3"):
        if name := re.fullmatch(r"(\d+)_(.+)", path.stem):
            with suppress(ValueError):
                yield Copy(int(name[1]), datetime.strptime(name[2], _STAMP), path)
