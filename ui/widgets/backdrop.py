"""The table top behind a screen."""

from functools import lru_cache
from math import hypot

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient


@lru_cache(maxsize=2)
def backdrop(paints: tuple[str, str], width: int, height: int, density: float) -> QPixmap:
    """Cached, because every moving piece has it repainted."""
    image = QImage(round(width * density), round(height * density), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(density)
    light = QRadialGradient(QPointF(width / 2, height * 0.45), hypot(width, height) * 0.56)
    light.setColorAt(0, QColor(paints[0]))
    light.setColorAt(1, QColor(paints[1]))
    painter = QPainter(image)
    painter.fillRect(0, 0, width + 1, height + 1, light)
    painter.end()
    return QPixmap.fromImage(image)
