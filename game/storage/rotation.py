"""The copies of the database that the app makes by itself."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime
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


def add_copy(source: Connection, folder: Path, now: datetime) -> None:
    """Keeps the two newest, and the last of each of the latest days of play."""
    folder.mkdir(exist_ok=True)
    for abandoned in folder.glob(f".*{UNFINISHED}*"):
        abandoned.unlink()
    number = max((copy.number for copy in copies(folder)), default=0) + 1
    with replacing(folder / f"{number:05}_{now:{_STAMP}}.sqlite3") as draft:
        write_copy(source, draft)
    days: list[date] = []
    for place, copy in enumerate(copies(folder)):
        if copy.made.date() not in days and len(days) < DAYS_KEPT:
            days.append(copy.made.date())
        elif place >= 2:
            copy.path.unlink()


def _found(folder: Path) -> Iterator[Copy]:
    for path in folder.glob("*.sqlite3"):
        if name := re.fullmatch(r"(\d+)_(.+)", path.stem):
            with suppress(ValueError):
                yield Copy(int(name[1]), datetime.strptime(name[2], _STAMP), path)
