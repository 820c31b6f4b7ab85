"""What personal bests and streaks need to know of a solo game, without replaying it."""

from datetime import date
from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, ValidationError


class Solo(Struct, frozen=True):
    # The same for games whose results can be compared.
    terms: str
    standard: bool
    language: str | None
    # Whose daily deal it is.
    day: date | None
    # Higher is better: the score, or minus the throws. None where it can set no record.
    merit: Annotated[int, Meta(ge=-(2**62), le=2**62)] | None
    # From when the family had one daily deal between them. Older backups hold only such games.
    shared: bool = True


def get(db: Connection, number: int) -> Solo | None:
    query = f"SELECT {', '.join(Solo.__struct_fields__)} FROM solos WHERE game = ?"
    if (row := db.execute(query, [number]).fetchone()) is None:
        return None
    try:
        fields = dict(zip(Solo.__struct_fields__, row, strict=True))
        return msgspec.convert(fields, Solo, strict=False)
    except ValidationError:
        return None


def put(db: Connection, number: int, game: str, solo: Solo | None) -> None:
    """A game that is there already stays shared, or not."""
    if solo is not None:
        day = solo.day and solo.day.isoformat()
        row = (number, game, solo.terms, solo.standard, solo.language, day, solo.merit)
        shared = "coalesce((SELECT shared FROM solos WHERE game = ?), ?)"
        db.execute(
            f"REPLACE INTO solos VALUES (?, ?, ?, ?, ?, ?, ?, {shared})",
            (*row, number, solo.shared),
        )
    else:
        # Somebody may have joined it.
        db.execute("DELETE FROM solos WHERE game = ?", [number])
    merit = solo.merit if solo and solo.standard else None
    db.execute(
        "UPDATE seats SET solo_merit = :merit WHERE game = :game AND solo_merit IS NOT :merit",
        {"merit": merit, "game": number},
    )
