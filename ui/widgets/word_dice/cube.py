"""A die in the air: a cube with rounded edges, seen from above and a little in front."""

from cmath import phase, rect
from collections.abc import Sequence
from functools import partial
from math import cos, pi, radians, sin
from typing import Final, cast

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QQuaternion, QTransform

from ui.theme import px
from ui.widgets.area import Area
from ui.widgets.paint import fill, mix, placed
from ui.widgets.stamps import sprite
from ui.widgets.word_dice.faces import CORNER, LIP, SPRITE, Print, die_colours, draw_print

_ARC_STEP: Final = 0.55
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
    # Where the three axes point, one after another.
    axes = cast("Sequence[float]", turn.toRotationMatrix().data())
    flat = [complex(axes[at], axes[at + 1] - axes[at + 2] * _SLANT) for at in (0, 3, 6)]
    towards = [axes[at + 2] + axes[at + 1] * _SLANT for at in (0, 3, 6)]
    facing = [sign * towards[axis] for (axis, sign), _, _ in _SIDES]
    top, body = die_colours(sides[0])
    with placed(painter, centre, edge / 2):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(body))
        painter.drawConvexPolygon(_body(flat))
        whole = painter.transform()
        for index in sorted(range(len(_SIDES)), key=facing.__getitem__):
            if facing[index] < 0.19:
                continue
            normal, right, down = [flat[axis] * sign for axis, sign in _SIDES[index]]
            spread = radians(mix(42, 90, settled if index == 0 else 0))
            at, half = normal * (_CORE + CORNER * cos(spread)), _CORE + CORNER * sin(spread)
            right, down = right * half, down * half
            painter.setTransform(
                QTransform(right.real, right.imag, down.real, down.imag, at.real, at.imag) * whole
            )
            # A side that turns away fades into the darker body.
            painter.setOpacity(1 - max(0, 0.85 - facing[index]) * (1.1 if index else 0.7))
            side, rough = (sides[index], top), index > 0 or not settled
            sprite(painter, 1.03, px(SPRITE), side, partial(_draw_side, *side), rough=rough)


def _draw_side(face: str, paint: str, painter: QPainter, area: Area) -> None:
    fill(painter, area, CORNER, paint)
    draw_print(painter, Print(face))


def _body(flat: list[complex]) -> list[QPointF]:
    """The core's shadow is a hexagon: a walk along its three edges, and back along them.

    Its corners are rounded here, because Qt's arcs and fat pens are slow.
    """
    edges = sorted((edge if (edge.imag, edge.real) > (0, 0) else -edge for edge in flat), key=phase)
    corner, heading, half = -sum(edges) * _CORE, phase(edges[-1]) - pi, []
    for edge in edges:
        turn = phase(edge) - heading
        steps = 1 + int(turn / _ARC_STEP)
        half += [
            corner + rect(CORNER, heading - pi / 2 + turn * n / steps) for n in range(steps + 1)
        ]
        corner, heading = corner + 2 * _CORE * edge, heading + turn
    return [QPointF(sign * point.real, sign * point.imag) for sign in (1, -1) for point in half]
