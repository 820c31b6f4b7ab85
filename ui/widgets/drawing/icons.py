"""Small drawings, each within the square from -1 to 1."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from ui.widgets.drawing.paint import Paint, placed

Point = tuple[float, float]
# Qt flattens curves to a fixed tolerance, so paths are combined at this size and scaled back.
_FINE: Final = 200.0
_LASHES: Final[list[Point]] = [(-0.58, 0.05), (0, 0.25), (0.58, 0.05)]
_WAVE: Final[list[Point]] = [(-0.45, 0.08), (-0.15, 0.36), (0.15, 0.22), (0.45, 0.08)]
_TRAY: Final[list[Point]] = [(-0.85, 0.25), (-0.85, 0.8), (0.85, 0.8), (0.85, 0.25)]


def draw_icon(painter: QPainter, name: str, centre: QPointF, radius: float, paint: Paint) -> None:
    with placed(painter, centre, radius):
        painter.fillPath(icon(name), QColor(paint))


@cache
def icon(name: str) -> QPainterPath:
    return _ICONS[name]()


def polygon(*points: Point) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    path.closeSubpath()
    return path


def radial(radii: list[float]) -> QPainterPath:
    """Corners at even angles, the first at the top."""
    step = 2 * pi / len(radii)
    return polygon(*((r * sin(i * step), -r * cos(i * step)) for i, r in enumerate(radii)))


def circle(x: float, y: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def union(*paths: QPainterPath) -> QPainterPath:
    whole = QPainterPath()
    for path in paths:
        whole = whole.united(_scaled(path, _FINE))
    return _scaled(whole, 1 / _FINE)


def rounded(path: QPainterPath, radius: float) -> QPainterPath:
    return union(path, _stroke(path, 2 * radius))


def _scaled(path: QPainterPath, factor: float) -> QPainterPath:
    return QTransform.fromScale(factor, factor).map(path)


def _stroke(path: QPainterPath, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width * _FINE)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return _scaled(stroker.createStroke(_scaled(path, _FINE)), 1 / _FINE)


def _lines(*strokes: list[Point], width: float = 0.34) -> QPainterPath:
    path = QPainterPath()
    for first, *rest in strokes:
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
    return _stroke(path, width)


def _arc(radius: float, start: float, sweep: float, width: float) -> QPainterPath:
    path = QPainterPath()
    box = QRectF(-radius, -radius, 2 * radius, 2 * radius)
    path.arcMoveTo(box, start)
    path.arcTo(box, start, sweep)
    return _stroke(path, width)


def _without(path: QPainterPath, hole: QPainterPath) -> QPainterPath:
    return _scaled(_scaled(path, _FINE).subtracted(_scaled(hole, _FINE)), 1 / _FINE)


def _bolt() -> QPainterPath:
    corners = (0.25, -1), (-0.58, 0.14), (-0.06, 0.14), (-0.25, 1), (0.58, -0.2), (0.06, -0.2)
    return rounded(polygon(*corners), 0.03)


def _ogonek() -> QPainterPath:
    path = QPainterPath(QPointF(0.3, -0.8))
    path.cubicTo(-0.3, -0.4, -0.62, 0.1, -0.4, 0.5)
    path.cubicTo(-0.22, 0.8, 0.2, 0.8, 0.52, 0.58)
    return _stroke(path, 0.38)


def _speaker() -> QPainterPath:
    cone = (-0.9, -0.28), (-0.5, -0.28), (-0.05, -0.7), (-0.05, 0.7), (-0.5, 0.28), (-0.9, 0.28)
    return rounded(polygon(*cone), 0.06)


def _sandglass() -> QPainterPath:
    corners = (-0.55, -0.8), (0.55, -0.8), (0.03, 0), (0.55, 0.8), (-0.55, 0.8), (-0.03, 0)
    return rounded(polygon(*corners), 0.08)


_ICONS: Final[dict[str, Callable[[], QPainterPath]]] = {
    "star": lambda: rounded(radial([0.95, 0.42] * 5), 0.05).translated(0, 0.06),
    "moon": lambda: _without(circle(0, 0, 0.9), circle(0.52, -0.32, 0.74)),
    "bolt": _bolt,
    "bolts": lambda: _scaled(union(_bolt().translated(-0.6, 0), _bolt().translated(0.6, 0)), 0.88),
    "ogonek": _ogonek,
    "back": lambda: _lines([(0.3, -0.7), (-0.35, 0), (0.3, 0.7)]),
    "next": lambda: _lines([(-0.3, -0.7), (0.35, 0), (-0.3, 0.7)]),
    "cross": lambda: _lines([(-0.6, -0.6), (0.6, 0.6)], [(-0.6, 0.6), (0.6, -0.6)]),
    "plus": lambda: _lines([(-0.7, 0), (0.7, 0)], [(0, -0.7), (0, 0.7)]),
    "minus": lambda: _lines([(-0.7, 0), (0.7, 0)]),
    "tick": lambda: _lines([(-0.7, 0.05), (-0.2, 0.55), (0.75, -0.55)]),
    "turn": lambda: union(
        _arc(0.68, 55, 275, 0.28), rounded(polygon((0.85, -0.9), (0.85, -0.2), (0.15, -0.2)), 0.04)
    ),
    "crown": lambda: rounded(
        polygon(
            (-0.7, 0.6), (-0.9, -0.45), (-0.4, 0), (0, -0.7), (0.4, 0), (0.9, -0.45), (0.7, 0.6)
        ),
        0.08,
    ),
    "flag": lambda: union(
        _lines([(-0.6, -0.8), (-0.6, 0.85)], width=0.24),
        rounded(polygon((-0.55, -0.8), (0.75, -0.35), (-0.55, 0.1)), 0.06),
    ),
    "scales": lambda: union(
        _lines(
            [(0, -0.85), (0, 0.8)],
            [(-0.4, 0.85), (0.4, 0.85)],
            [(-0.68, -0.55), (0.68, -0.55)],
            width=0.17,
        ),
        *(polygon((x, -0.55), (x + 0.4, 0.3), (x, 0.45), (x - 0.4, 0.3)) for x in (-0.65, 0.65)),
    ),
    "robot": lambda: _without(
        union(
            rounded(polygon((-0.6, -0.3), (0.6, -0.3), (0.6, 0.65), (-0.6, 0.65)), 0.22),
            _lines([(0, -0.4), (0, -0.8)], width=0.14),
            circle(0, -0.85, 0.15),
        ),
        union(
            circle(-0.33, 0.02, 0.17),
            circle(0.33, 0.02, 0.17),
            _lines([(-0.3, 0.5), (0.3, 0.5)], width=0.13),
        ),
    ),
    "calendar": lambda: _lines(
        [(-0.8, -0.65), (0.8, -0.65), (0.8, 0.85), (-0.8, 0.85), (-0.8, -0.65)],
        [(-0.8, -0.25), (0.8, -0.25)],
        [(-0.4, -0.9), (-0.4, -0.6)],
        [(0.4, -0.9), (0.4, -0.6)],
        [(-0.3, 0.3), (-0.07, 0.53), (0.35, 0.1)],
        width=0.16,
    ),
    "chart": lambda: _lines(
        [(-0.9, -0.8), (-0.9, 0.8), (0.9, 0.8)],
        [(-0.55, 0.35), (-0.1, -0.1), (0.25, 0.15), (0.8, -0.55)],
        width=0.18,
    ),
    "bin": lambda: _lines(
        [(-0.75, -0.55), (0.75, -0.55)],
        [(-0.55, -0.5), (-0.42, 0.8), (0.42, 0.8), (0.55, -0.5)],
        [(-0.2, -0.8), (0.2, -0.8)],
        width=0.22,
    ),
    "file": lambda: _lines(
        [(0.2, -0.9), (-0.65, -0.9), (-0.65, 0.9), (0.65, 0.9), (0.65, -0.45), (0.2, -0.9)],
        [(-0.3, 0), (0.3, 0)],
        [(-0.3, 0.4), (0.3, 0.4)],
        width=0.16,
    ),
    "book": lambda: _lines(
        [(0, -0.5), (-0.3, -0.68), (-0.9, -0.68), (-0.9, 0.55), (-0.3, 0.55), (0, 0.75)],
        [(0, -0.5), (0.3, -0.68), (0.9, -0.68), (0.9, 0.55), (0.3, 0.55), (0, 0.75), (0, -0.5)],
        width=0.17,
    ),
    "out": lambda: _lines(
        _TRAY, [(0, 0.3), (0, -0.85)], [(-0.4, -0.45), (0, -0.85), (0.4, -0.45)], width=0.18
    ),
    "in": lambda: _lines(
        _TRAY, [(0, 0.3), (0, -0.85)], [(-0.4, -0.1), (0, 0.3), (0.4, -0.1)], width=0.18
    ),
    "door": lambda: _lines(
        [(0, -0.8), (-0.75, -0.8), (-0.75, 0.8), (0, 0.8)],
        [(-0.2, 0), (0.8, 0)],
        [(0.45, -0.38), (0.83, 0), (0.45, 0.38)],
        width=0.2,
    ),
    "pause": lambda: _lines([(-0.35, -0.6), (-0.35, 0.6)], [(0.35, -0.6), (0.35, 0.6)]),
    "screen": lambda: _lines(
        [(-0.85, -0.65), (0.85, -0.65), (0.85, 0.4), (-0.85, 0.4), (-0.85, -0.65)],
        [(-0.4, 0.8), (0.4, 0.8)],
        width=0.2,
    ),
    "phone": lambda: _lines(
        [(-0.5, -0.88), (0.5, -0.88), (0.5, 0.88), (-0.5, 0.88), (-0.5, -0.88)],
        [(-0.12, 0.55), (0.12, 0.55)],
        width=0.2,
    ),
    "no phone": lambda: union(icon("phone"), _lines([(-0.85, 0.7), (0.85, -0.7)], width=0.24)),
    "bulb": lambda: union(
        circle(0, -0.32, 0.62),
        polygon((-0.42, 0.1), (0.42, 0.1), (0.28, 0.5), (-0.28, 0.5)),
        _lines([(-0.18, 0.78), (0.18, 0.78)], width=0.24),
    ),
    "speech": lambda: union(circle(0, -0.1, 0.8), polygon((-0.6, 0.2), (-0.8, 0.9), (0, 0.6))),
    "sandglass": _sandglass,
    "no clock": lambda: union(
        _sandglass().translated(-0.35, 0), _scaled(icon("cross"), 0.42).translated(0.7, 0)
    ),
    "rub out": lambda: _lines(
        [(-0.95, 0), (-0.4, -0.62), (0.9, -0.62), (0.9, 0.62), (-0.4, 0.62), (-0.95, 0)],
        [(-0.05, -0.25), (0.45, 0.25)],
        [(-0.05, 0.25), (0.45, -0.25)],
        width=0.18,
    ),
    "hidden": lambda: union(
        _arc(0.95, 205, 130, 0.2).translated(0, -0.72),
        _lines(*([(x, y), (x * 1.3, y + 0.42)] for x, y in _LASHES), width=0.18),
    ),
    "aloud": lambda: _without(
        icon("speech"),
        _lines(*([(x, -0.1 - h), (x, -0.1 + h)] for x, h in _WAVE), width=0.17),
    ),
    "sound": lambda: union(_speaker(), _arc(0.5, -45, 90, 0.18), _arc(0.9, -48, 96, 0.18)),
    "mute": lambda: union(
        _speaker(), _lines([(0.3, -0.3), (0.9, 0.3)], [(0.3, 0.3), (0.9, -0.3)], width=0.2)
    ),
}
