"""A theme of a course: its pieces, and a square for each puzzle that is ticked off when solved."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px, text_px
from ui.widgets.controls.base import Drawn
from ui.widgets.controls.picture_tile import PictureTile
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.text import Style, draw_text, line_height


class PuzzleState(Enum):
    FREE = auto()
    NEXT = auto()
    SOLVED = auto()


class ThemeCard(PictureTile):
    _rows = Drawn[tuple[tuple[PuzzleState, ...], ...]](())
    _suggested = Drawn(False)

    def show_progress(self, rows: Sequence[Sequence[PuzzleState]], *, suggested: bool) -> None:
        """A row is a grade, the easiest first. A full one earns its star."""
        self._rows, self._suggested = tuple(map(tuple, rows)), suggested

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        fill(painter, area, px(22), colour.pale_gold if self.hovered else colour.paper)
        if self._suggested:
            outline(painter, area, px(22), colour.gold, px(6))
        area = area.inset(px(9))
        squares = area.bottom(area.h * 0.33, px(4)).inset(px(8), px(3))
        lines = 1 + (area.w < text_px(14) * 15)
        words = area.bottom(line_height(21) + line_height(15, lines), px(5)).inset(px(8), 0)
        fill(painter, area, px(15), getattr(colour, self._ground)[0])
        self._picture(painter, area.inset(px(10), px(5)))
        draw_text(painter, words.top(line_height(21)), self._title, Style(21, Weight.BLACK, "ink"))
        draw_text(painter, words, self._text, Style(15, tone="soft_ink"))
        strips = squares.rows(len(self._rows), px(3))
        for row, strip, band in zip(self._rows, strips, colour.bands, strict=False):
            _draw_grade(painter, strip, row, band)


def _draw_grade(painter: QPainter, strip: Area, row: Sequence[PuzzleState], band: str) -> None:
    full = all(square is PuzzleState.SOLVED for square in row)
    star = strip.right(strip.h, px(4))
    if full:
        draw_icon(painter, "star", star.centre, star.h * 0.58, colour.star)
    draw_icon(painter, "star", star.centre, star.h * 0.46, colour.gold if full else colour.blank)
    for square, place in zip(row, strip.columns(len(row), px(3)), strict=True):
        paints = {PuzzleState.NEXT: colour.gold, PuzzleState.SOLVED: colour.lightning}
        fill(painter, place, place.h * 0.25, paints.get(square, band))
        if square is PuzzleState.NEXT:
            outline(painter, place, place.h * 0.25, colour.ink, px(2))
        elif square is PuzzleState.SOLVED:
            draw_icon(painter, "tick", place.centre, min(place.w, place.h) * 0.36, colour.white)
