"""Lucky Box when every hand is on a phone: the number and the standings, fit for a television."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.presenters.lucky_box.page import LuckyPage
from ui.theme import px
from ui.widgets.controls.base import Canvas, Drawn
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import draw_face_down_numbers
from ui.widgets.drawing.text import line_height
from ui.widgets.lucky_box.numbers import draw_number_card
from ui.widgets.table.seat_strip import Standings


class _Called(Canvas):
    cached = True
    number = Drawn[int | None](None)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self).inset(px(22))
        if self.number is None:
            draw_face_down_numbers(painter, area)
        else:
            draw_number_card(painter, area.centred(w=area.h * 0.73), self.number, called=True)


class ForTheRoom(Canvas):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.called = _Called(self)
        self.standings = Standings(self)

    def show_page(self, page: LuckyPage) -> None:
        self.called.number = page.revealed[-1] if page.revealed else None
        self.standings.show_standings(page.seats, page.waiting_for)

    def place(self, area: Area, numbers: QWidget, headline: QWidget, aside: QWidget) -> None:
        """Those are the table's own, and `area` is where this lies on it."""
        back = -area.x, -area.y
        area.right(area.w * 0.48, px(20)).moved(*back).put(self.standings)
        area.bottom(line_height(26)).put(aside)
        area.bottom(line_height(44)).put(headline)
        area.bottom(px(92), px(4)).centred(w=px(480)).put(numbers)
        area.moved(*back).put(self.called)
