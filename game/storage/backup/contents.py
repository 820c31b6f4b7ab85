"""All that a database holds, as plain values."""

from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.core.players import Player
from game.storage.rows import game_rows, player_rows
from game.storage.rows.course_rows import AnswerRow, all_answers
from game.storage.rows.puzzle_rows import PuzzleRow, all_puzzles
from game.storage.rows.stored_game import StoredGame

T = TypeVar("T")


class Contents(Struct, frozen=True):
    players: list[Player]
    last_tables: list[tuple[Player, ...]]
    games: list[StoredGame]
    # Language and word; key and JSON.
    words: list[tuple[str, str]]
    settings: list[tuple[str, str]]
    puzzles: tuple[PuzzleRow, ...] = ()
    course_answers: tuple[AnswerRow, ...] = ()


def everything(db: Connection) -> Contents:
    """But for deleted games."""
    rows = db.execute("SELECT number FROM games WHERE deleted IS NULL ORDER BY number").fetchall()
    return Contents(
        player_rows.all_players(db),
        last_tables(db),
        valid([game_rows.get(db, number) for (number,) in rows], StoredGame),
        words(db),
        settings(db),
        tuple(puzzles(db)),
        course_answers(db),
    )


def last_tables(db: Connection) -> list[tuple[Player, ...]]:
    return [tuple(table) for solo in (False, True) if (table := player_rows.last_table(db, solo))]


def words(db: Connection) -> list[tuple[str, str]]:
    return valid(db.execute("SELECT language, word FROM words").fetchall(), tuple[str, str])


def settings(db: Connection) -> list[tuple[str, str]]:
    rows = db.execute("SELECT key, CAST(value AS TEXT) FROM settings").fetchall()
    return valid(rows, tuple[str, str])


def puzzles(db: Connection) -> list[PuzzleRow]:
    return valid(all_puzzles(db), PuzzleRow)


def course_answers(db: Connection) -> tuple[AnswerRow, ...]:
    return tuple(valid(all_answers(db), AnswerRow))


def valid(values: list[Any], kind: type[T]) -> list[T]:
    """One garbled row must not make a whole backup unreadable."""
    sound: list[T] = []
    for value in values:
        with suppress(msgspec.ValidationError):
            sound.append(msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind))
    return sound
