"""The round's number cards, and the tracker of those still to come."""

from collections.abc import Sequence
from functools import partial
from math import ceil, cos, pi

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPainter

from game.lucky_box.cards import NUMBERS
from game.lucky_box.rules import COPIES_OF_A_NUMBER, NUMBERS_A_ROUND
from ui.i18n import tr
from ui.theme import Ms, Weight, colour, faded, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import Curve, tween
from ui.widgets.drawing.paint import disc, fill, mix, outline, placed, shadow
from ui.widgets.drawing.pixmap_cache import draw_cached, draw_cached_moving
from ui.widgets.drawing.text import Style, draw_figure, draw_text, line_height
from ui.wording.cards import numbers_so_far


def draw_number_card(
    painter: QPainter, area: Area, number: int | str | None, *, called: bool
) -> None:
    radius = area.w * 0.16
    draw_cached(painter, area, "under a number", _draw_shadow, ceil(area.h * 0.07))
    if number is None:
        fill(painter, area, radius, colour.moon)
        outline(painter, area, radius, faded(colour.pale_moon, 0.6), max(1.0, area.w * 0.03))
        draw_icon(painter, "star", area.centre, area.w * 0.24, faded(colour.pale_moon, 0.45))
        return
    fill(painter, area, radius, colour.gold if called else colour.paper)
    size = area.h * (0.68 if called else 0.5)
    draw_figure(painter, area.inset(-area.w), str(number), size, "ink" if called else "soft_ink")


def _draw_shadow(painter: QPainter, card: Area) -> None:
    shadow(painter, card, card.w * 0.16, card.h * 0.06)


class NumberRow(Label):
    flipped = Signal()

    _revealed = Drawn[Sequence[int]](())
    _flip = tween(Ms.FLIP, Curve.InOutQuad)

    def show_numbers(self, revealed: Sequence[int]) -> None:
        """It is only ever told the numbers that are face up."""
        if revealed != self._revealed:
            self._revealed = revealed
            self._flip.play()
            if revealed:
                self.flipped.emit()
        self.say(numbers_so_far(revealed))
        explain(self, tr("Nine numbers are turned over in each round. The gold one is in play"))

    def draw(self, painter: QPainter) -> None:
        area, flip = Area.of(self).inset(px(3), px(5)), self._flip.progress
        current = len(self._revealed) - 1
        tall = min(area.h, area.w / 5.2)
        beside = (area.w - tall * 0.73) / (NUMBERS_A_ROUND - 1) / 0.85
        small = min(tall * 0.9, max(tall * 0.65, px(46)), beside)
        for index in range(NUMBERS_A_ROUND):
            grown = {current: flip, current - 1: 1 - flip}.get(index, 0)
            height = mix(small, tall, grown)
            card = area.left(height * 0.73, small * 0.12).centred(h=height)
            face_up = index < current or (index == current and flip > 0.5)
            number = self._revealed[index] if face_up else None
            draw = partial(draw_number_card, number=number, called=index == current)
            key = "number", number, index == current
            if grown in (0, 1):
                draw_cached(painter, card, key, draw, px(10))
                continue
            with placed(painter, card.centre, height / tall):
                painter.scale(max(0.02, abs(cos(flip * pi))) if index == current else 1, 1)
                whole = Area.around(QPointF(), tall * 0.73, tall)
                draw_cached_moving(painter, whole, key, draw, px(10))


class Tracker(Label):
    cached = True
    _left = Drawn[tuple[tuple[int, int], ...]](())

    @property
    def wanted_height(self) -> float:
        return line_height(14) + line_height(20) + px(12)

    def show_numbers(self, revealed: Sequence[int]) -> None:
        self._left = tuple((each, COPIES_OF_A_NUMBER - revealed.count(each)) for each in NUMBERS)
        counts = ", ".join(f"{number} × {left}" for number, left in self._left)
        self.say(f"{tr('Still in the number deck')}: {counts}")
        explain(self, tr("The deck has each number twice. A dot is a card that has not come up"))

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self).centred(h=self.wanted_height).inset(px(4), 0)
        title = Style(14, Weight.BOLD, "soft_paper", "centre")
        draw_text(painter, area.top(line_height(14)), tr("Still in the number deck"), title)
        for (number, left), column in zip(self._left, area.columns(9), strict=False):
            dots = column.bottom(px(12))
            painter.setOpacity(1 if left else 0.55)
            draw_text(painter, column, str(number), Style(20, Weight.BLACK, align="centre"))
            for copy in range(COPIES_OF_A_NUMBER):
                radius = min(px(4), dots.w / 5.4)
                centre = dots.centre + QPointF((copy - 0.5) * radius * 2.4, 0)
                if copy < left:
                    disc(painter, centre, radius, colour.gold)
                else:
                    disc(painter, centre, radius * 0.4, faded(colour.paper, 0.5))
