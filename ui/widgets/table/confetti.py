"""Confetti for a winner."""

import random
from math import cos, sin
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from ui.theme import Ms, colour, px
from ui.widgets.controls.base import Decoration
from ui.widgets.drawing.motion import tween

_FLAKES: Final = [[random.random() for _ in range(4)] for _ in range(130)]


class Confetti(Decoration):
    _fall = tween(Ms.CONFETTI)

    def throw(self) -> None:
        self.show_during(self._fall)

    def draw(self, painter: QPainter) -> None:
        paints = (colour.gold, colour.marker, colour.paper, colour.pale_moon, colour.any_number)
        colours, width, height = [QColor(paint) for paint in paints], self.width(), self.height()
        size, sway = px(7), px(26)
        for index, (across, delay, speed, phase) in enumerate(_FLAKES):
            fallen = (self._fall.progress - delay * 0.45) * (1.9 + speed * 1.2)
            if 0 < fallen < 1.05:
                swing = fallen * 14 + phase * 7
                x, y = across * width + sin(swing) * sway, fallen * height - 2 * size
                painter.setTransform(QTransform.fromTranslate(x, y).rotate(swing * 40))
                tall = 0.6 * size * abs(cos(swing * 1.7))
                flake = QRectF(-size, -tall, 2 * size, 2 * tall)
                painter.fillRect(flake, colours[index % len(colours)])
