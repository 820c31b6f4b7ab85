"""Reading and writing the answers given in the courses. Rows are only added, so copies unite."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Annotated, Any, Final

from msgspec import Meta, Struct

from game.core.players import Player
from game.storage.rows import player_rows

# Whoever has given no name.
GUEST: Final = 0


class AnswerRow(Struct, frozen=True):
    # Empty for the guest.
    name: str
    course: str
    time: Annotated[float, Meta(ge=0, le=1e12)]
    puzzle: str
    solved: bool


def all_answers(db: Connection) -> Iterator[dict[str, Any]]:
    """Unchecked: a damaged cell can hold anything."""
    rows = db.execute(
        f"""SELECT CASE player WHEN {GUEST} THEN '' ELSE name END, course, time, puzzle, solved
        FROM course_answers LEFT JOIN players ON number = player"""
    )
    fields = AnswerRow.__struct_fields__
    return (dict(zip(fields, (*row[:-1], row[-1] == 1), strict=True)) for row in rows)


def add(db: Connection, rows: Iterable[AnswerRow]) -> None:
    for row in rows:
        player = (row.name and player_rows.enrol(db, Player(row.name))) or GUEST
        values = (player, row.course, row.time, row.puzzle, row.solved)
        db.execute("INSERT OR IGNORE INTO course_answers VALUES (?, ?, ?, ?, ?)", values)


def unite(db: Connection, rows: Iterable[AnswerRow]) -> None:
    """An answer that one side has given a name is no longer the guest's."""
    add(db, rows)
    db.execute(
        f"""DELETE FROM course_answers WHERE player = {GUEST} AND (course, time, puzzle) IN
        (SELECT course, time, puzzle FROM course_answers WHERE player != {GUEST})"""
    )
