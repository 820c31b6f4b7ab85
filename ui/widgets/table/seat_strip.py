"""The players whose hands are not on the screen: in a line, or in the order of their scores."""

from collections.abc import Collection, Sequence
from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Weight, colour, px, text_px
from ui.widgets.controls.base import Canvas, Drawn, Pool, Pressable
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.widgets.table.avatar import draw_avatar
from ui.wording.seats import SeatFacts


class SeatChip(Pressable):
    cached = True
    tab_stop = False
    seat = 0
    text_size = Drawn(16)
    _in_game = Drawn(True)
    _facts = Drawn((0, "", 0, False, ""))

    def show_seat(self, seat: int, facts: SeatFacts, *, waiting: bool) -> None:
        self.seat, self._facts = seat, (facts.token, facts.name, facts.score, waiting, facts.badge)
        self._in_game = not facts.gone
        self.setAccessibleName(facts.name)
        explain(self, facts.summary)

    def draw(self, painter: QPainter) -> None:
        (token, name, score, waiting, badge), area = self._facts, Area.of(self)
        fill(painter, area, px(12), colour.glass if self.hovered else colour.well)
        if waiting:
            outline(painter, area, px(12), colour.gold, 2)
        size = self.text_size
        zoom = size / 16
        area = area.inset(px(6 * zoom), 2)
        side = min(area.h, text_px(size) * 2.2)
        centre = area.left(side * 0.9, px(4 * zoom)).centre
        draw_avatar(painter, centre, side * 0.42, token, name, badge)
        figure = Style(19 * zoom, Weight.BLACK, align="centre")
        points = area.right(min(area.w, width_of(str(score), figure.size, Weight.BLACK) + px(4)))
        draw_text(painter, points, str(score), figure)
        if self._in_game and not waiting and area.w > px(20 * zoom):
            tick = area.right(px(20 * zoom)).centre
            draw_icon(painter, "tick", tick, px(7 * zoom), colour.settled_text)
        if width_of(name, 14) <= area.w * (1 + (area.h > line_height(14, 2))):
            draw_text(painter, area, name, Style(size, Weight.BOLD))


class SeatStrip(Canvas):
    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chips = Pool(self._make)

    def show_seats(
        self, facts: Sequence[SeatFacts], seats: Sequence[int], waiting: Collection[int]
    ) -> None:
        for chip, seat in self.chips.pair(seats):
            chip.show_seat(seat, facts[seat], waiting=seat in waiting)
        self.arrange()

    def arrange(self) -> None:
        places = Area.of(self).columns(len(self.chips), px(6), px(230))
        put_each(self.chips, places)

    def _make(self, at: int) -> SeatChip:
        return SeatChip(self, lambda: self.picked.emit(self.chips[at].seat))


class Standings(SeatStrip):
    """The scores in order, large enough to be read from across a room."""

    def show_standings(self, facts: Sequence[SeatFacts], waiting: Collection[int]) -> None:
        present = (seat for seat, each in enumerate(facts) if not each.gone)
        self.show_seats(facts, sorted(present, key=lambda seat: -facts[seat].score), waiting)

    def arrange(self) -> None:
        across = 1 + (len(self.chips) > 6)
        down, gap = ceil(len(self.chips) / across), px(10)
        area = Area.of(self).centred(h=down * (px(92) + gap))
        places = (row for column in area.columns(across, gap) for row in column.rows(down, gap))
        for chip, place in zip(self.chips, places, strict=False):
            chip.text_size = 32 if across == 1 else 24
            place.put(chip)
