"""The dice cup."""

from math import sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from ui.theme import Ms, colour, faded
from ui.widgets.controls.base import Canvas
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import Tween
from ui.widgets.drawing.paint import mix, pen, placed, span
from ui.widgets.drawing.pixmap_cache import sprite
from ui.widgets.word_dice.faces import Print, draw_die


def draw_cup(painter: QPainter, *, full: bool) -> None:
    """Upright, within the square from -1 to 1."""
    light, dark = colour.leather
    mouth = QRectF(-0.66, -0.8, 1.32, 0.36)
    painter.setPen(pen(colour.timber, 0.06))
    painter.setBrush(QColor(dark).darker(220))
    painter.drawEllipse(mouth)
    if full:
        for x, y, angle, face in (
            (0.02, -0.74, 8, "*"),
            (-0.32, -0.6, -20, "K"),
            (0.3, -0.58, 24, "A"),
        ):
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


class Cup(Canvas):
    """Rattles, tips the dice out to the right, and goes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._throw = Tween(self, Ms.SHAKE + Ms.TUMBLE)

    def pour(self) -> None:
        self.raise_()
        self._throw.play()

    def draw(self, painter: QPainter) -> None:
        ms, area = self._throw.progress * (Ms.SHAKE + Ms.TUMBLE), Area.of(self)
        if self._throw.progress < 1:
            tipped = span(ms, Ms.SHAKE * 0.7, Ms.SHAKE * 1.15)
            angle = mix(16 * sin(ms / 22), 98, tipped)
            fading = span(ms, Ms.SHAKE + Ms.TUMBLE * 0.4, Ms.SHAKE + Ms.TUMBLE * 0.7)
            with placed(painter, area.centre, area.h * 0.42, angle, 1 - fading):
                full, size = ms < Ms.SHAKE, round(area.h * 0.42)
                if fading < 1:
                    draw, rough = lambda on, _: draw_cup(on, full=full), fading > 0
                    sprite(painter, 1.05, size, ("cup", full), draw, rough=rough)
