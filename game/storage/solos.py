"""What personal bests and streaks need to know of a solo game, without replaying it."""

import hashlib
from datetime import date
from sqlite3 import Connection
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, ValidationError

from game.core.match import Match
from game.practice.daily import daily_of, is_standard
from game.word_dice.rules import WORD_DICE


class Solo(Struct, frozen=True):
    # The same for games whose results can be compared.
    terms: str
    standard: bool
    language: str | None
    # Whose daily deal it is.
    day: date | None
    # Higher is better: the score, or minus the throws. None where it can set no record.
    merit: Annotated[int, Meta(ge=-(2**62), le=2**62)] | None


def solo_of(match: Match[Any, Any]) -> Solo | None:
    state, options = match.state, match.options
    player, *others = state.seating.players
    if others:
        return None
    if match.rules is WORD_DICE:
        language, merit = options.language, -state.throws
        terms: object = (language, options.target, player.helps.no_clock, options.dice)
    else:
        language, merit, terms = None, state.scores[0], options.deck
    digest = hashlib.sha256(msgspec.json.encode((match.rules.name, terms))).hexdigest()[:16]
    counts = state.finished and not state.seating.hinted and not player.bot
    return Solo(digest, is_standard(match), language, daily_of(match), merit if counts else None)


def result_of(game: str, merit: int) -> int:
    return -merit if game == WORD_DICE.name else merit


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
    if solo is not None:
        day = solo.day and solo.day.isoformat()
        row = (number, game, solo.terms, solo.standard, solo.language, day, solo.merit)
        db.execute("REPLACE INTO solos VALUES (?, ?, ?, ?, ?, ?, ?)", row)
