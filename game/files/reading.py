"""What an import would take from a file, and what it would pass over."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Final, Generic, NamedTuple, TypeVar

from game.core.disk import read_file
from game.core.errors import BadInput
from game.core.text import decode_text
from game.files.rows import Line, Row
from game.words.language import ALPHABET

T = TypeVar("T")

# With the dots that end a shortened quotation.
_FAMILIAR: Final = frozenset("".join(ALPHABET.values()) + "…")


class SkipReason(StrEnum):
    TITLE = "title"
    HEADER = "header"
    COMMENT = "comment"
    REPEATED = "repeated"
    NO_WORD = "no-word"
    INSIDE_A_CELL = "inside-a-cell"
    TOO_MANY_CELLS = "too-many-cells"
    # These are of one entry in a list of words, which may share its line with others.
    TOO_SHORT = "too-short"
    TOO_LONG = "too-long"
    SEVERAL_WORDS = "several-words"
    NOT_LETTERS = "not-letters"
    MAYBE_GARBLED = "maybe-garbled"


class SkippedLine(NamedTuple):
    number: int
    text: str
    why: SkipReason


class SkippedColumn(NamedTuple):
    # From 1, as lines are.
    number: int
    name: str


@dataclass(frozen=True)
class Reading(Generic[T]):
    """Every line that holds anything either went into `taken` or is among `skipped_lines`."""

    taken: T
    skipped_lines: tuple[SkippedLine, ...] = ()
    skipped_columns: tuple[SkippedColumn, ...] = ()
    # Where a line may be either a header or contents, the less likely way to read the file.
    alternative: "Reading[T] | None" = None


class Skipped:
    """Collects what a reader passes over."""

    def __init__(self) -> None:
        self._lines: list[SkippedLine] = []
        self._columns: set[SkippedColumn] = set()

    def lines(self, lines: Iterable[Line], why: SkipReason) -> None:
        self._lines += (SkippedLine(line.number, line.text.strip(), why) for line in lines)

    def entry(self, line: Line, text: str, why: SkipReason) -> None:
        self._lines.append(SkippedLine(line.number, text, why))

    def rest_of(self, row: Row, names: Sequence[str], used: Sequence[int]) -> None:
        """All that a table's row holds beside the cells that are used."""
        self.lines(row.runs_on, SkipReason.INSIDE_A_CELL)
        for place, (name, cell) in enumerate(zip(names, row.cells, strict=False)):
            if cell and place not in used:
                self._columns.add(SkippedColumn(place + 1, name))

    def reading(self, taken: T) -> Reading[T]:
        return Reading(taken, tuple(sorted(self._lines)), tuple(sorted(self._columns)))


def read_text_file(path: Path, read: Callable[[str], T]) -> T:
    try:
        return read_file(path, lambda data: read(decode_text(data)))
    except BadInput as error:
        error.maybe_garbled = may_be_garbled(str(error.values.get("value", "")))
        raise


def may_be_garbled(text: str) -> bool:
    return not all(char.isascii() or char in _FAMILIAR for char in text.lower())
