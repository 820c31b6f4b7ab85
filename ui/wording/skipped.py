"""What an import passes over, and why."""

from typing import Any, NamedTuple

from game.files.reading import Reading, Why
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
        Why.TITLE: tr("a title"),
        Why.HEADER: tr("column names"),
        Why.COMMENT: tr("a comment"),
        Why.REPEATED: tr("repeated"),
        Why.NO_WORD: tr("no word"),
        Why.INSIDE_A_CELL: tr("part of the cell above"),
    }
    number, text, why = reading.skipped_lines[place - len(columns)]
    return Omission(tr("Line {number}").format(number=number), reasons[why], text)
