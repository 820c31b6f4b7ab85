"""Lines of text as rows of cells."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from typing import Final, NamedTuple

from game.core.errors import BadInput, Cause

SEPARATORS: Final = ",;\t|"
# What comes along unseen when text is pasted from a web page or two files are joined.
_INVISIBLE: Final = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))


class Row(NamedTuple):
    line: int
    cells: list[str]


def lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold anything, with their numbers."""
    for number, line in enumerate(_plain(text).split("\n"), 1):
        if line.strip(f'{SEPARATORS} "') and not re.fullmatch(r'"?sep=.?"?\s*', line, re.I):
            yield number, line


def cells(line: str) -> list[str]:
    """A line's filled cells, for files in which a cell's column means nothing."""
    stripped = (cell.strip(" \"'") for cell in re.split(f"[{SEPARATORS}]", line))
    return [cell for cell in stripped if cell]


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that hold anything. A quoted cell may run over several lines."""
    reader = csv.reader(
        _plain(text).splitlines(keepends=True), delimiter=separator, skipinitialspace=True
    )
    line = 1
    try:
        for row in reader:
            if any(found := [cell.strip() for cell in row]):
                yield Row(line, found)
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(Cause.NOT_TEXT, line=line) from error


def _plain(text: str) -> str:
    # NFKC composes accents, and makes no-break spaces and full-width signs ordinary.
    return "\n".join(unicodedata.normalize("NFKC", text.translate(_INVISIBLE)).splitlines())
