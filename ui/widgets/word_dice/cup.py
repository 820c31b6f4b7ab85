"""The dice cup."""

from math import sin
from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from ui.theme import Ms, colour, faded
from ui.widgets.controls.base import Decoration
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import tween
from ui.widgets.drawing.paint import mix, pen, placed, span
from ui.widgets.drawing.pixmap_cache import sprite
from ui.widgets.word_dice.faces import Print, draw_die

# The dice that show in a full cup: across, down, angle and face.
_PEEPING: Final = (0.02, -0.74, 8, "*"), (-0.32, -0.6, -20, "K"), (0.3, -0.58, 24, "A")
_POURING: Final = Ms.SHAKE + int(Ms.TUMBLE * 0.7)


def draw_cup(painter: QPainter, *, full: bool) -> None:
    """Upright, within the square from -1 to 1."""
    light, dark = colour.leather
    mouth = QRectF(-0.66, -0.8, 1.32, 0.36)
    painter.setPen(pen(colour.timber, 0.06))
    painter.setBrush(QColor(dark).darker(220))
    painter.drawEllipse(mouth)
    if full:
        for x, y, angle, face in _PEEPING:
            draw_die(painter, QPointF(x, y), 0.42, angle, Print(face))
    body = QPainterPath()
    body.arcMoveTo(mouth, 180)
    body.arcTo(mouth, 180, 180)
    body.lineTo(0.5, 0.76)
    body.arcTo(QRectF(-0.5, 0.6, 1, 0.32), 0, -180)
    body.closeSubpath()
    leather = QLinearGradient(-0.66, 0, 0.66, 0)
    for stop, paint in ((0, dark), (0.3, light), (0.55, light), (1, dark)):
        leather.setColorAt(stop, QColor(paint))
    painter.fillPath(body, leather)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(colour.timber, 0.07))
    painter.drawArc(mouth, 180 * 16, 180 * 16)
    stitches = pen(faded(colour.sand, 0.8), 0.022)
    stitches.setDashPattern([2.5, 3])
    painter.setPen(stitches)
    for seam in (QRectF(-0.63, -0.62, 1.26, 0.36), QRectF(-0.51, 0.44, 1.02, 0.32)):
        painter.drawArc(seam, 190 * 16, 160 * 16)
    draw_icon(painter, "star", QPointF(0, 0.22), 0.24, colour.sand)


class Cup(Decoration):
    """Rattles, tips the dice out to the right, and goes."""

    _throw = tween(_POURING)

    def pour(self) -> None:
        self.raise_()
        self.show_during(self._throw)

    def draw(self, painter: QPainter) -> None:
        ms, area = self._throw.progress * _POURING, Area.of(self)
        full, size = ms < Ms.SHAKE, area.h * 0.42
        angle = mix(16 * sin(ms / 22), 98, span(ms, Ms.SHAKE * 0.7, Ms.SHAKE * 1.15))
        fading = span(ms, Ms.SHAKE + Ms.TUMBLE * 0.4, _POURING)
        with placed(painter, area.centre, size, angle, 1 - fading):
            draw, rough = lambda on, _: draw_cup(on, full=full), fading > 0
            sprite(painter, 1.05, round(size), ("cup", full), draw, rough=rough)
