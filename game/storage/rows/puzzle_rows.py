"""Reading and writing puzzles, and when each comes back."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator
from datetime import date
from sqlite3 import Connection
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct

from game.core import record
from game.core.match import Match

# Days until a puzzle returns, by how often in a row it has been solved. After these, never.
GAPS: Final = (1, 3, 7, 21)
LAST_DAY: Final = date.max.toordinal()
# A deleted game's puzzles go with it, and come back with it.
SHOWN: Final = "game_id NOT IN (SELECT id FROM games WHERE deleted IS NOT NULL)"

_Count = Annotated[int, Meta(ge=0, le=2**62)]


class PuzzleRow(Struct, frozen=True):
    id: str
    rules: str
    game_id: str
    record: bytes
    # The day's ordinal, or None once it has been learnt.
    due: Annotated[int, Meta(ge=1, le=LAST_DAY)] | None
    solved: _Count = 0
    answers: _Count = 0


def row_for(game_id: str, match: Match[Any, Any], today: date) -> PuzzleRow:
    position = msgspec.json.encode((match.rules.name, match.options, match.events))
    puzzle_id = hashlib.sha256(position).hexdigest()[:32]
    packed = zlib.compress(record.encode(match))
    return PuzzleRow(puzzle_id, match.rules.name, game_id, packed, _due(today, 0))


def all_puzzles(db: Connection) -> Iterator[dict[str, Any]]:
    """Unchecked: a damaged cell can hold anything."""
    fields = PuzzleRow.__struct_fields__
    rows = db.execute(f"SELECT {', '.join(fields)} FROM puzzles ORDER BY rowid")
    return (dict(zip(fields, row, strict=True)) for row in rows)


def add(db: Connection, rows: Iterable[PuzzleRow]) -> None:
    """Of two copies of a puzzle, the one that has been answered more often says when it is due."""
    db.executemany(
        """INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
        SET due = excluded.due, solved = excluded.solved, answers = excluded.answers
        WHERE excluded.answers > answers""",
        map(msgspec.structs.astuple, rows),
    )


def answer(db: Connection, puzzle_id: str, right: bool, today: date) -> None:
    query = "SELECT max(0, CAST(solved AS INTEGER)), due <= ? FROM puzzles WHERE id = ?"
    before, was_due = db.execute(query, (today.toordinal(), puzzle_id)).fetchone() or (0, False)
    # Getting it right straight after seeing the answer shows nothing.
    if was_due or not right:
        solved = before + 1 if right else 0
        db.execute(
            "UPDATE puzzles SET due = ?, solved = ?, answers = answers + 1 WHERE id = ?",
            (_due(today, solved), solved, puzzle_id),
        )


def _due(today: date, solved: int) -> int | None:
    return min(LAST_DAY, today.toordinal() + GAPS[solved]) if solved < len(GAPS) else None
