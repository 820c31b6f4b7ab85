"""The code that a phone scans."""

from typing import Final

import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from ui.theme import colour, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill

_BORDER: Final = 4


class QrCode(Label):
    """Dark on white in every theme, as scanners miss one that is inverted."""

    cached = True
    link = Drawn("")

    def draw(self, painter: QPainter) -> None:
        rows = list(segno.make_qr(self.link, error="m").matrix_iter(border=_BORDER))
        # Whole pixels, or seams would show between the squares.
        pitch = min(self.width(), self.height()) // len(rows)
        card = Area.of(self).centred(pitch * len(rows), pitch * len(rows))
        fill(painter, card, px(24), colour.white)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        left, top, ink = round(card.x), round(card.y), QColor(colour.ink)
        for y, row in enumerate(rows):
            for x, dark in enumerate(row):
                if dark:
                    painter.fillRect(QRectF(left + x * pitch, top + y * pitch, pitch, pitch), ink)
