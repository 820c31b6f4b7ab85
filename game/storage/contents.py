"""All that a database holds, as plain values."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from game.core.players import Player
from game.storage import game_rows, player_rows
from game.storage.entries import Entry
from game.storage.faults import SQLITE_ERRORS
from game.storage.packing import is_intact
from game.storage.puzzle_rows import PuzzleRow, all_puzzles

T = TypeVar("T")


class Contents(Struct, frozen=True):
    players: list[Player]
    last_tables: list[tuple[Player, ...]]
    games: list[Entry]
    # Language and word; key and JSON.
    words: list[tuple[str, str]]
    settings: list[tuple[str, str]]
    puzzles: tuple[PuzzleRow, ...] = ()


def everything(db: Connection) -> Contents:
    """But for deleted games."""
    rows = db.execute("SELECT number FROM games WHERE deleted IS NULL ORDER BY number").fetchall()
    return Contents(
        player_rows.all_players(db),
        _last_tables(db),
        _valid([game_rows.get(db, number) for (number,) in rows], Entry),
        _words(db),
        _settings(db),
        tuple(_puzzles(db)),
    )


def salvage(db: Connection) -> Contents:
    """Whatever can still be read from a damaged database."""

    def attempt(read: Callable[[Connection], list[T]]) -> list[T]:
        with suppress(*SQLITE_ERRORS):
            return read(db)
        return []

    games = [game for game in _valid(list(_readable_games(db)), Entry) if is_intact(game.record)]
    players, tables = attempt(player_rows.all_players), attempt(_last_tables)
    puzzles = tuple(puzzle for puzzle in attempt(_puzzles) if is_intact(puzzle.record))
    return Contents(players, tables, games, attempt(_words), attempt(_settings), puzzles)


def _readable_games(db: Connection) -> Iterator[Entry | None]:
    numbers: set[int] = set()
    # A scan stops at the first bad page, so go in from both ends, and by an index too.
    for order in ("number", "number DESC", "id"):
        with suppress(*SQLITE_ERRORS):
            for (number,) in db.execute(f"SELECT number FROM games ORDER BY {order}"):
                numbers.add(number)
    for number in sorted(numbers, key=lambda number: str(number).zfill(20)):
        with suppress(*SQLITE_ERRORS):
            yield game_rows.get(db, number)


def _last_tables(db: Connection) -> list[tuple[Player, ...]]:
    return [tuple(table) for solo in (False, True) if (table := player_rows.last_table(db, solo))]


def _words(db: Connection) -> list[tuple[str, str]]:
    return _valid(db.execute("SELECT language, word FROM words").fetchall(), tuple[str, str])


def _settings(db: Connection) -> list[tuple[str, str]]:
    rows = db.execute("SELECT key, CAST(value AS TEXT) FROM settings").fetchall()
    return _valid(rows, tuple[str, str])


def _puzzles(db: Connection) -> list[PuzzleRow]:
    return _valid(all_puzzles(db), PuzzleRow)


def _valid(values: list[Any], kind: type[T]) -> list[T]:
    """One garbled row must not make a whole backup unreadable."""
    valid: list[T] = []
    for value in values:
        with suppress(msgspec.ValidationError):
            valid.append(msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind))
    return valid
