"""A die in the air: a cube with rounded edges, seen from above and a little in front."""

from collections.abc import Sequence
from math import atan2, cos, radians, sin
from typing import Final

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QQuaternion, QTransform, QVector3D

from ui.theme import colour, faded
from ui.widgets.area import Area
from ui.widgets.paint import fill, mix, pen, placed
from ui.widgets.word_dice.faces import CORNER, LIP, Print, die_colours, draw_print

# The cube is a smaller, sharp one, swollen all round by the corners' radius.
_CORE: Final = 1 - CORNER
# The slant that makes a cube at rest look just like a die at rest.
_SLANT: Final = LIP / (2 * _CORE)
# Each side's normal, right and down, as (axis, sign). The first side ends on top.
_SIDES: Final = (
    ((2, 1), (0, 1), (1, 1)),
    ((2, -1), (0, -1), (1, 1)),
    ((0, 1), (2, -1), (1, 1)),
    ((0, -1), (2, 1), (1, 1)),
    ((1, 1), (0, 1), (2, -1)),
    ((1, -1), (0, 1), (2, 1)),
)


def draw_cube(
    painter: QPainter,
    centre: QPointF,
    edge: float,
    turn: QQuaternion,
    sides: Sequence[str],
    settled: float,
) -> None:
    """As `settled` nears 1, the top side spreads over the rounded edges."""
    axes = [turn.rotatedVector(QVector3D(*unit)) for unit in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
    flat = [QPointF(axis.x(), axis.y() - axis.z() * _SLANT) for axis in axes]
    top, side = die_colours(sides[0])
    with placed(painter, centre, edge / 2):
        painter.setPen(pen(side, 2 * CORNER))
        painter.setBrush(QColor(side))
        painter.drawConvexPolygon(_outline(flat))
        facing = [
            sign * (axes[axis].z() + axes[axis].y() * _SLANT) for (axis, sign), _, _ in _SIDES
        ]
        for index in sorted(range(len(_SIDES)), key=facing.__getitem__):
            if facing[index] < 0.19:
                continue
            normal, right, down = (flat[axis] * sign for axis, sign in _SIDES[index])
            spread = radians(mix(42, 90, settled if index == 0 else 0))
            middle = normal * (_CORE + CORNER * cos(spread))
            half = _CORE + CORNER * sin(spread)
            painter.save()
            painter.setTransform(
                QTransform(right.x(), right.y(), down.x(), down.y(), middle.x(), middle.y()), True
            )
            face = Area(-half, -half, 2 * half, 2 * half)
            fill(painter, face, CORNER * sin(spread), top)
            painter.scale(half, half)
            draw_print(painter, Print(sides[index]))
            painter.scale(1 / half, 1 / half)
            shade = faded(
                side if index else colour.shadow, (1 - facing[index]) * (0.9 if index else 0.2)
            )
            fill(painter, face, CORNER * sin(spread), shade)
            painter.restore()


def _outline(flat: list[QPointF]) -> QPolygonF:
    """The core's shadow is a hexagon: a walk along its three edges, and back along them."""
    edges = [edge if (edge.y(), edge.x()) > (0, 0) else edge * -1 for edge in flat]
    edges.sort(key=lambda edge: atan2(edge.y(), edge.x()))
    corner = (edges[0] + edges[1] + edges[2]) * -_CORE
    corners = []
    for sign in (2, -2):
        for edge in edges:
            corners.append(corner)
            corner = corner + edge * (sign * _CORE)
    return QPolygonF(corners)
