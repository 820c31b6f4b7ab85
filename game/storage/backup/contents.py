"""All that a database holds, as plain values."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.players import Player
from game.core.progress import Progress, counted, unwatched
from game.storage import revisions
from game.storage.revisions import Revision, as_revision
from game.storage.rows import game_rows, player_rows
from game.storage.rows.course_rows import AnswerRow, all_answers
from game.storage.rows.player_rows import Person, Removal
from game.storage.rows.puzzle_rows import PuzzleRow, all_puzzles
from game.storage.rows.stored_game import StoredGame

T = TypeVar("T")
Query = Callable[[Connection], Iterable[Any]]


class Word(Struct, frozen=True, array_like=True):
    language: str
    word: str
    revision: Revision = 0
    removed: bool = False


class Setting(Struct, frozen=True, array_like=True):
    key: str
    json: str
    revision: Revision = 0


class Contents(Struct, frozen=True):
    games: list[StoredGame]
    people: list[Person] = []
    last_tables: list[tuple[Player, ...]] = []
    words: list[Word] = []
    settings: list[Setting] = []
    puzzles: list[PuzzleRow] = []
    course_answers: list[AnswerRow] = []
    # The highest in all of it.
    revision: Revision = 0
    removals: list[Removal] = []
    # By whether the table is solo.
    last_table_revisions: dict[int, Revision] = {}
    # Only from a database's file: the games that it removed for good, and the runs that it saw.
    purged: dict[str, Revision] = {}
    runs: dict[str, Revision] = {}


def everything(db: Connection, progress: Progress = unwatched) -> Contents:
    """But for deleted games."""
    rows = db.execute("SELECT number FROM games WHERE deleted IS NULL ORDER BY number").fetchall()
    deleted = {game for (game,) in db.execute("SELECT id FROM games WHERE deleted IS NOT NULL")}
    rest = all_but_games(lambda query: query(db))
    games = (game_rows.get(db, number) for (number,) in counted(rows, len(rows), progress))
    return replace(
        rest,
        games=valid(games, StoredGame),
        puzzles=[puzzle for puzzle in rest.puzzles if puzzle.game_id not in deleted],
        revision=revisions.current(db),
    )


def all_but_games(ask: Callable[[Query], Iterable[Any]]) -> Contents:
    """No query here uses an index, which may be what is damaged."""
    return Contents(
        [],
        valid(ask(player_rows.people), Person),
        list(ask(_last_tables)),
        valid(ask(_words), Word),
        valid(ask(_settings), Setting),
        valid(ask(all_puzzles), PuzzleRow),
        valid(ask(all_answers), AnswerRow),
        removals=valid(ask(player_rows.removals), Removal),
        last_table_revisions=dict(ask(player_rows.last_table_revisions)),
    )


def valid(values: Iterable[Any], kind: type[T]) -> list[T]:
    """One garbled row must not make a whole backup unreadable."""
    sound: list[T] = []
    for value in values:
        with suppress(msgspec.ValidationError):
            sound.append(msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=kind))
    return sound


def _last_tables(db: Connection) -> Iterator[tuple[Player, ...]]:
    return (tuple(table) for solo in (False, True) if (table := player_rows.last_table(db, solo)))


def _words(db: Connection) -> Iterator[tuple[Any, ...]]:
    query = f"SELECT language, word, {as_revision('revision')}, removed IS 1 FROM words"
    return ((*row, bool(removed)) for *row, removed in db.execute(query))


def _settings(db: Connection) -> Iterator[tuple[Any, ...]]:
    return db.execute(f"SELECT key, CAST(value AS TEXT), {as_revision('revision')} FROM settings")
