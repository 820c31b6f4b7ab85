"""The sandglass."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate
from math import pi, pow, sin
from typing import Final

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ui.theme import Ms, colour, faded
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import polygon
from ui.widgets.drawing.motion import Curve, tween
from ui.widgets.drawing.paint import disc, fill, mix, pen, placed, shadow
from ui.widgets.drawing.pixmap_cache import draw_cached, sprite

# The glass runs from -1 to 1, with its neck at 0.
_STEPS: Final = 60
_FULL: Final = 0.72
_HEAP: Final = 0.2
# The shapes that the sand takes in one run. It sinks by less than a pixel from each to the next.
_MOMENTS: Final = 200


def _half_width(from_neck: float) -> float:
    return 0.045 + 0.5 * pow(sin(min(1.0, from_neck) * pi / 2), 1.75)


def _side(start: float, end: float) -> list[tuple[float, float]]:
    steps = 1 + int(24 * abs(end - start))
    heights = [start + (end - start) * step / steps for step in range(steps + 1)]
    return [(_half_width(abs(y)), y) for y in heights]


def _between(start: float, end: float, middle: float) -> QPainterPath:
    """The inside from `start` to a surface at `end`, which peaks or dips to `middle`."""
    right = _side(start, end)
    edge = right[-1][0]
    across = [1 - step / 5 for step in range(1, 10)]
    surface = [(edge * x, end + (middle - end) * (1 - abs(x)) ** 1.5) for x in across]
    return polygon(*right, *surface, *((-x, y) for x, y in reversed(right)))


@cache
def _volumes() -> list[float]:
    return list(accumulate((_half_width((i + 0.5) / _STEPS) for i in range(_STEPS)), initial=0.0))


def _level(share: float) -> float:
    """How far from the neck a share of one bulb reaches, so that sand is neither made nor lost."""
    volumes = _volumes()
    wanted = min(1.0, max(0.0, share)) * volumes[-1]
    step = max(1, bisect_left(volumes, wanted))
    return (step - (volumes[step] - wanted) / (volumes[step] - volumes[step - 1])) / _STEPS


@cache
def _glass() -> QPainterPath:
    right = _side(-1, 0) + _side(0, 1)
    return polygon(*right, *((-x, y) for x, y in reversed(right)))


def draw_sandglass(painter: QPainter, fallen: float, *, flowing: bool) -> None:
    """From -1.15 to 1.15, with the share `fallen` of the sand below."""
    _draw_sand(painter, fallen, flowing)
    _draw_frame(painter)


@cache
def _sand(snapshot: int) -> tuple[QPainterPath, float]:
    """What lies in both bulbs, and where the heap's peak is."""
    fallen, sand = snapshot / _MOMENTS, QPainterPath()
    above = _level((1 - fallen) * _FULL * 0.8)
    heap = _HEAP * min(1.0, fallen * 6)
    foot = min(1.0, _level(1 - fallen * _FULL * 0.8) + heap * 0.4)
    if fallen < 1:
        dip = min(above * 0.5, 0.09 * min(1.0, fallen * 12))
        sand.addPath(_between(0, -above, dip - above))
    if fallen > 0:
        sand.addPath(_between(1, foot, foot - heap))
    return sand, foot - heap


def _draw_sand(painter: QPainter, fallen: float, flowing: bool) -> None:
    sand, (lying, top) = QColor(colour.sand), _sand(round(fallen * _MOMENTS))
    painter.fillPath(lying, sand)
    if flowing and fallen < 1:
        painter.fillRect(QRectF(-0.011, -0.01, 0.022, top + 0.04), sand)
        for grain in range(7):
            drop = (fallen * 47 + grain / 7) % 1
            disc(painter, QPointF(0.024 * sin(grain * 2.4), drop * top), 0.013, sand)


def _draw_frame(painter: QPainter) -> None:
    painter.setBrush(faded(colour.white, 0.11))
    painter.setPen(pen(faded(colour.white, 0.62), 0.024))
    painter.drawPath(_glass())
    painter.setPen(pen(faded(colour.white, 0.5), 0.04))
    painter.drawPolyline([QPointF(0.11 - x, y) for x, y in _side(-0.88, -0.52)])
    for y in (-1.15, 0.98):
        cap = Area(-0.7, y, 1.4, 0.17)
        shadow(painter, cap, 0.07, 0.05)
        fill(painter, cap, 0.07, colour.timber)
        fill(painter, Area(-0.63, y + 0.025, 1.26, 0.03), 0.015, faded(colour.white, 0.18))


class Sandglass(Label):
    fallen = Drawn(1.0)
    _flowing = Drawn(False)
    _run = 0
    _turn = tween(Ms.TURN_GLASS, Curve.InOutCubic)

    def show_sand(self, run: int, fallen: float, *, flowing: bool) -> None:
        """Runs count from 1; the glass turns over for each."""
        if run > self._run:
            self._turn.play()
        self._run, self.fallen, self._flowing = run, fallen, flowing

    def draw(self, painter: QPainter) -> None:
        area, turn = Area.of(self), self._turn.progress
        size = area.h / 2.4

        def frame(painter: QPainter, area: Area) -> None:
            with placed(painter, area.centre, size):
                _draw_frame(painter)

        if turn == 1:
            with placed(painter, area.centre, size):
                _draw_sand(painter, self.fallen, self._flowing)
            draw_cached(painter, area, "sandglass", frame)
            return
        # Smaller while it lies on its side, so that it stays within the widget.
        shrunk = mix(size, min(area.w, area.h) / 2.75, min(1.0, 3 * sin(turn * pi)))
        fallen = float(turn < 0.5)

        def turning(painter: QPainter, _: Area) -> None:
            draw_sandglass(painter, fallen, flowing=False)

        with placed(painter, area.centre, shrunk, 180 * (turn - 1 + fallen)):
            sprite(painter, 1.25, round(size), ("turning glass", fallen), turning)
