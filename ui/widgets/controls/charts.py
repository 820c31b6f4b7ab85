"""Charts, on paper. A screen reader gets their figures as text."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from ui.i18n import signed
from ui.theme import Ms, Weight, colour, faded, px, text_px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import Curve, tween
from ui.widgets.drawing.paint import disc, fill, mix, pen
from ui.widgets.drawing.text import Style, draw_figure, draw_text, line_height, width_of


class _Chart(Label):
    _title = Drawn("")

    def _card(self, painter: QPainter) -> Area:
        area = Area.of(self)
        fill(painter, area, px(18), colour.paper)
        area = area.inset(px(22), px(10))
        if self._title:
            head = area.top(line_height(19), px(4))
            draw_text(painter, head, self._title, Style(19, Weight.BOLD, "ink"))
        return area


def _scale(values: Sequence[float]) -> tuple[int, int, int]:
    """Round ends, clear of the values on both sides but for nought, and the step between lines."""
    spread = max(values) - min(values)
    unit = next((unit for unit in (5, 10, 20, 50) if spread <= 2.5 * unit), ceil(spread / 2))
    low = ceil(min(values) / unit - 1) * unit if min(values) else 0
    return low, floor(max(values) / unit + 1) * unit, unit


class LineChart(_Chart):
    _values = Drawn[Sequence[float]](())
    _ends = Drawn(("", ""))
    _goal = Drawn[tuple[str, float] | None](None)

    def show_values(
        self,
        title: str,
        values: Sequence[float],
        ends: tuple[str, str],
        goal: tuple[str, float] | None = None,
    ) -> None:
        """`ends` name the two ends of the line. `goal` is a named level to draw across."""
        self._title, self._values, self._ends, self._goal = title, values, ends, goal
        figures = ", ".join(signed(round(value)) for value in values)
        self.say(f"{title}: {figures}" + (f". {self._goal_in_words()}" if goal else ""))

    def across(self, at: int) -> float:
        """Where a value is drawn."""
        area = Area.of(self).inset(px(22) + px(18), 0)
        area.left(_axis_width(), px(8))
        count = len(self._values)
        return area.x + area.w * (at / (count - 1) if count > 1 else 0.5)

    def draw(self, painter: QPainter) -> None:
        area, values = self._card(painter), self._values
        if not values:
            return
        small = Style(14, tone="soft_ink", align="left" if len(values) > 1 else "centre")
        axis, foot = (
            area.left(_axis_width(), px(8)),
            area.bottom(line_height(14) * any(self._ends), px(8)),
        )
        if width_of("   ".join(self._ends), 14, Weight.PLAIN) <= foot.w or not self._ends[1]:
            draw_text(painter, foot, self._ends[0], small)
        draw_text(painter, foot, self._ends[1], Style(14, tone="soft_ink", align="right"))
        area.top(px(12))
        low, high, unit = _scale([*values, self._goal[1]] if self._goal else values)

        def height(value: float) -> float:
            return mix(area.y + area.h, area.y, (value - low) / (high - low))

        crowding = ceil(text_px(14) / max(1, height(low) - height(low + unit)))
        for level in range(low, high + 1, unit * crowding):
            fill(painter, Area(area.x, height(level), area.w, 1), 0, faded(colour.paper_edge, 0.7))
            label = Area(axis.x, height(level) - line_height(14) / 2, axis.w, line_height(14))
            draw_text(painter, label, signed(level), Style(14, tone="soft_ink", align="right"))
        points = [QPointF(self.across(at), height(value)) for at, value in enumerate(values)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colour.number, 0.12))
        feet = [QPointF(point.x(), height(low)) for point in (points[-1], points[0])]
        painter.drawPolygon(QPolygonF(points + feet))
        if self._goal:
            self._draw_goal(painter, Area(area.x, height(self._goal[1]), area.w, 0), area.y)
        painter.setPen(pen(colour.number, px(3)))
        painter.drawPolyline(points)
        self._draw_points(painter, points, area)

    def _draw_points(self, painter: QPainter, points: list[QPointF], plot: Area) -> None:
        for point in points:
            disc(painter, point, px(5), colour.number)
        disc(painter, points[-1], max(15, px(18)), colour.number)
        latest = Area.around(points[-1], px(60), px(60))
        draw_figure(painter, latest, signed(round(self._values[-1])), px(16), "white")

    def _draw_goal(self, painter: QPainter, level: Area, top: float) -> None:
        dashes = pen(colour.lightning, px(2))
        dashes.setDashPattern([3, 3])
        painter.setPen(dashes)
        painter.drawLine(level.rect.topLeft(), level.rect.topRight())
        label = Area(level.x + px(40), level.y - line_height(14), level.w / 2, line_height(14))
        label = label.moved(0, label.h) if label.y < top - px(12) else label
        draw_text(painter, label, self._goal_in_words(), Style(14, Weight.BOLD, "lightning"))

    def _goal_in_words(self) -> str:
        return f"{self._goal[0]}: {round(self._goal[1])}" if self._goal else ""


def _axis_width() -> float:
    return text_px(14) * 2.4


class MoveChart(LineChart):
    """A click or a drag picks the nearest point."""

    picked = Signal(int)

    _slips = Drawn[Sequence[int]](())
    _at = Drawn[int | None](None)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_moves(self, slips: Sequence[int], at: int | None) -> None:
        """`slips` are the points to flag. `at` is the picked one."""
        self._slips, self._at = slips, at

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, points = event.position().x(), range(len(self._values))
        nearest = min(points, key=lambda at: abs(self.across(at) - x), default=self._at)
        if event.buttons() & Qt.MouseButton.LeftButton and nearest != self._at:
            self.picked.emit(nearest)

    def _draw_points(self, painter: QPainter, points: list[QPointF], plot: Area) -> None:
        if self._at is not None:
            here = points[self._at]
            fill(painter, Area(here.x() - px(2), plot.y, px(4), plot.h), px(2), colour.gold)
            disc(painter, here, px(12), colour.gold)
            disc(painter, here, px(5), colour.number)
        for at in self._slips:
            disc(painter, points[at], px(6), colour.dark_marker)


class BarChart(_Chart):
    _size = Drawn(17)
    _bars = Drawn[Sequence[tuple[str, float]]](())
    _gold = Drawn[int | None](None)
    _grow = tween(Ms.COUNT, Curve.OutCubic)

    def __init__(self, parent: QWidget, size: int = 17) -> None:
        super().__init__(parent)
        self._size = size

    def show_bars(
        self, title: str, bars: Sequence[tuple[str, float]], gold: int | None = None
    ) -> None:
        if [value for _, value in bars] != [value for _, value in self._bars]:
            self._grow.play()
        self._title, self._bars, self._gold = title, bars, gold
        figures = ", ".join(f"{name}: {signed(round(value))}" for name, value in bars)
        self.say(f"{title} {figures}".strip())

    def draw(self, painter: QPainter) -> None:
        area, bars, size = self._card(painter), self._bars, self._size
        if not bars:
            return
        names = min(area.w * 0.45, max(width_of(name, size) for name, _ in bars))
        longest = max(1.0, *(abs(value) for _, value in bars))
        rows = area.centred(h=len(bars) * line_height(size, 2)).rows(len(bars))
        for index, ((name, value), row) in enumerate(zip(bars, rows, strict=True)):
            draw_text(painter, row.left(names, px(10)), name, Style(size, tone="ink"))
            figure = text_px(size) * 2.6
            bar = row.left((row.w - figure) * abs(value) / longest * self._grow.progress, px(6))
            paint = colour.gold if index == self._gold else colour.number
            fill(painter, bar.centred(h=row.h * 0.6), px(6), colour.marker if value < 0 else paint)
            draw_text(painter, row, signed(round(value)), Style(size, Weight.BLACK, "ink"))
