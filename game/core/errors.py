"""Malformed input and illegal moves are different errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Final

_LONGEST_QUOTE: Final = 40


class Cause(StrEnum):
    """Why input is refused. `ENGLISH` shows the values that come with each."""

    CANNOT_READ = "cannot-read"
    CANNOT_WRITE = "cannot-write"
    TOO_LARGE = "too-large"
    EMPTY = "empty"
    NOT_TEXT = "not-text"
    NEWER_FORMAT = "newer-format"
    DAMAGED = "damaged"
    NOT_A_BACKUP = "not-a-backup"
    NOT_A_RECORD = "not-a-record"
    TOO_DEEP = "too-deep"
    BAD_VALUE = "bad-value"
    REPEATED = "repeated"
    ILLEGAL_EVENT = "illegal-event"
    PLAYER_COUNT = "player-count"
    BAD_NAME = "bad-name"
    BAD_FACE = "bad-face"
    FACE_COUNT = "face-count"
    DICE_COUNT = "dice-count"
    MISSING_COLUMN = "missing-column"
    CELL_COUNT = "cell-count"
    BAD_CELL = "bad-cell"
    CARD_COUNT = "card-count"
    BAD_WORD = "bad-word"
    ACCENTED_FACE = "accented-face"
    TITLE_OR_DIE = "title-or-die"
    TOO_MANY_DICE = "too-many-dice"
    TOO_MANY_CARDS = "too-many-cards"


# For the commands and the log. A `detail` is English, often the system's or a library's own.
ENGLISH: Final = {
    Cause.CANNOT_READ: "{detail}",
    Cause.CANNOT_WRITE: "could not be written: {detail}",
    Cause.TOO_LARGE: "larger than {megabytes} MB",
    Cause.EMPTY: "the file is empty",
    Cause.NOT_TEXT: "not plain text in one encoding; save it as UTF-8",
    Cause.NEWER_FORMAT: "format {found} is from a newer Kitchen Table; this one reads {known}",
    Cause.DAMAGED: "damaged, and can't be read",
    Cause.NOT_A_BACKUP: "not a Kitchen Table backup",
    Cause.NOT_A_RECORD: "not a game record: {detail}",
    Cause.TOO_DEEP: "nested too deeply (more than {most} levels)",
    Cause.BAD_VALUE: "{field}: {detail}",
    Cause.REPEATED: "{field} {value!r} is there twice",
    Cause.ILLEGAL_EVENT: "is illegal: {detail}",
    Cause.PLAYER_COUNT: "{game} is for 1 to {most} players, not {found}",
    Cause.BAD_NAME: "the name {value!r} is not 1 to {most} characters long",
    Cause.BAD_FACE: "{value!r} is not a face; use A-Z and * # @ ~ ?",
    Cause.FACE_COUNT: "expected {expected} faces, found {found}",
    Cause.DICE_COUNT: "expected {expected} dice, found {found}",
    Cause.MISSING_COLUMN: "there is no column {field}",
    Cause.CELL_COUNT: "expected {expected} cells, found {found}",
    Cause.BAD_CELL: "{field} can't be {value!r}; use {allowed}",
    Cause.CARD_COUNT: "expected {least} to {most} cards, found {found}",
    Cause.BAD_WORD: "{value!r} is not a word of {least} to {most} letters in {language}",
    Cause.ACCENTED_FACE: "{value!r} is not a face; {value} is {letter} and ~, on two dice",
    Cause.TITLE_OR_DIE: "{value!r} reads as a title, which leaves {found} dice of {expected}; "
    "if it is a die, put spaces between its faces",
    Cause.TOO_MANY_DICE: "more than {most} dice",
    Cause.TOO_MANY_CARDS: "more than {most} cards",
}


class BadInput(Exception):
    """Text or a file that can't be understood. The window puts `cause` and `values` into words."""

    def __init__(self, cause: Cause, *, line: int | None = None, **values: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.values = values
        self.path: Path | None = None
        # Lines count from 1, as in an editor; events from 0.
        self.line = line
        self.event: int | None = None
        # The value has letters that no word has, as after a wrong guess at a file's encoding.
        self.maybe_garbled = False
        # A bad value can be megabytes long.
        if len(quoted := str(values.get("value", ""))) > _LONGEST_QUOTE:
            values["value"] = quoted[:_LONGEST_QUOTE] + "…"

    def __str__(self) -> str:
        text = ENGLISH[self.cause].format_map(self.values)
        if self.maybe_garbled:
            text += "; if the file looks right in your editor, save it as UTF-8"
        if self.event is not None:
            text = f"event {self.event}{' ' if self.cause is Cause.ILLEGAL_EVENT else ': '}{text}"
        if self.line is not None:
            text = f"line {self.line}: {text}"
        return f"{self.path}: {text}" if self.path else text


@contextmanager
def at(
    *, path: Path | None = None, line: int | None = None, event: int | None = None
) -> Iterator[None]:
    """Says where any bad input inside the block is."""
    try:
        yield
    except BadInput as error:
        error.path = error.path or path
        error.line = error.line or line
        error.event = event if error.event is None else error.event
        raise


class IllegalMove(Exception):
    """A well-formed event that the rules forbid. The window puts `reason` into words."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason.value)
        self.reason = reason


class TableFault(StrEnum):
    """Reasons that hold in any game."""

    GAME_OVER = "game-is-over"
    NO_SUCH_PLAYER = "no-such-player"
    PLAYER_HAS_LEFT = "player-has-left"
    LAST_PLAYER = "last-player-cannot-leave"
    TABLE_FULL = "table-is-full"
    SITS_OUT = "player-sits-out"
    NOT_AWAY = "player-is-not-away"
    NOTHING_PLAYED = "nothing-has-been-played"
