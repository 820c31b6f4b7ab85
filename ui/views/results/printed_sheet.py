"""A finished game on paper. Names go in as text, never as markup."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPageLayout,
    QPageSize,
    QPdfWriter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTableFormat,
)

from game.code import code_for
from game.core.direction import isolated
from game.core.feats import Feat
from game.core.match import Match
from ui.i18n import signed, tr, when
from ui.presenters.result import present
from ui.theme import Colours, Weight
from ui.views.game_screens import GameScreens
from ui.wording.seats import remarks


def printed_sheet(
    screens: GameScreens, match: Match[Any, Any], played: datetime, feats: Mapping[int, Feat]
) -> QTextDocument:
    state, document = match.state, QTextDocument()
    page = present(screens.results.ending(state, feats))
    cursor = QTextCursor(document)
    cursor.insertText(screens.tile.title(), _type(26, Weight.BLACK))
    facts = ["Kitchen Table", when(played), code_for(match) or ""]
    _paragraph(cursor, " · ".join(filter(None, facts)), _type(10), 0)
    _paragraph(cursor, page.headline, _type(18, Weight.BLACK), 14)
    _paragraph(cursor, page.remark, _type(11), 0)
    ranked = page.lines
    for at, line in enumerate(line for line in ranked if line.feat):
        _paragraph(cursor, f"{line.name} · {line.feat}", _type(11, Weight.BOLD), 2 if at else 12)
    rows = [["", *(name for name, _ in ranked[0].parts), tr("Total")]]
    rows += [
        [line.name, *(signed(p) for _, p in line.known), signed(line.total)] for line in ranked
    ]
    _table(cursor, rows, gold=len(state.winners))
    _table(cursor, screens.results.details(state), gold=0)
    for remark in remarks(state.seating, len(match.players)):
        _paragraph(cursor, remark, _type(10), 0)
    return document


def as_pdf(document: QTextDocument) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setCreator("Kitchen Table")
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Millimeter)
    document.print_(writer)
    return bytes(buffer.data().data())


def _type(points: int, weight: Weight = Weight.PLAIN) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(QFont("Nunito", points, weight))
    style.setForeground(QColor(Colours.ink))
    return style


def _paragraph(cursor: QTextCursor, text: str, style: QTextCharFormat, above: int) -> None:
    block = QTextBlockFormat()
    block.setTopMargin(above)
    cursor.insertBlock(block)
    cursor.insertText(isolated(text), style)


def _table(cursor: QTextCursor, rows: Sequence[Sequence[str]], gold: int) -> None:
    """The first row is the heading, and the next `gold` rows are the winners'."""
    grid = QTextTableFormat()
    grid.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    grid.setTopMargin(16)
    grid.setCellPadding(4)
    grid.setBorder(0.5)
    grid.setBorderCollapse(True)
    grid.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    grid.setBorderBrush(QColor(Colours.paper_edge))
    grid.setHeaderRowCount(1)
    table = cursor.insertTable(len(rows), len(rows[0]), grid)
    for row, texts in enumerate(rows):
        for column, text in enumerate(texts):
            cell = table.cellAt(row, column)
            if row <= gold:
                shade = cell.format()
                shade.setBackground(QColor(Colours.pale_gold if row else Colours.deep_paper))
                cell.setFormat(shade)
            inside, block = cell.firstCursorPosition(), QTextBlockFormat()
            block.setAlignment(
                Qt.AlignmentFlag.AlignHCenter if column else Qt.AlignmentFlag.AlignLeft
            )
            inside.setBlockFormat(block)
            inside.insertText(
                isolated(text), _type(10, Weight.BOLD if row <= gold else Weight.PLAIN)
            )
    cursor.movePosition(QTextCursor.MoveOperation.End)
