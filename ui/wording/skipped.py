"""What an import passes over, and why."""

from typing import Any, NamedTuple

from game.files.reading import Reading, SkipReason
from ui.i18n import tr


class Omission(NamedTuple):
    place: str
    reason: str
    # As it stands in the file.
    text: str


def count_omissions(reading: Reading[Any]) -> int:
    return len(reading.skipped_columns) + len(reading.skipped_lines)


def omission(reading: Reading[Any], place: int) -> Omission:
    """One at a time, as there may be a million. Columns come first, as each is many cells."""
    columns = reading.skipped_columns
    if place < len(columns):
        number, name = columns[place]
        return Omission(tr("Column {number}").format(number=number), tr("not needed"), name or "…")
    reasons = {
        SkipReason.TITLE: tr("a title"),
        SkipReason.HEADER: tr("column names"),
        SkipReason.COMMENT: tr("a comment"),
        SkipReason.REPEATED: tr("repeated"),
        SkipReason.NO_WORD: tr("no word"),
        SkipReason.INSIDE_A_CELL: tr("part of the cell above"),
        SkipReason.TOO_MANY_CELLS: tr("too many cells"),
        SkipReason.TOO_SHORT: tr("under 3 letters"),
        SkipReason.TOO_LONG: tr("over 10 letters"),
        SkipReason.SEVERAL_WORDS: tr("not one word"),
        SkipReason.NOT_LETTERS: tr("not on the dice"),
        SkipReason.MAYBE_GARBLED: tr("odd letters: not UTF-8?"),
    }
    number, text, why = reading.skipped_lines[place - len(columns)]
    return Omission(tr("Line {number}").format(number=number), reasons[why], text)
