"""Draws the icon: a letter die on felt, with a Lucky Box card behind it where there is room."""

from typing import Final

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen, QPolygonF

from resources import resource
from ui.theme import Colours

SIZES: Final = (16, 24, 32, 48, 64, 128, 256, 512)
# For each size too small for the card, in whole pixels so that the edges stay sharp:
# the die's margin, its depth, and the letter's left, top, width, height and stroke.
_SMALL: Final = {
    16: (2, 1, (5, 4, 7, 7, 2)),
    24: (3, 2, (8, 6, 9, 10, 3)),
    32: (5, 3, (11, 8, 11, 13, 3)),
}
_MARKED: Final = {(0, 0), (2, 0), (2, 1)}


def draw(size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if size in _SMALL:
        margin, depth, (left, top, width, height, stroke) = _SMALL[size]
        _felt(painter, QRectF(0, 0, size, size))
        edge = size - 2 * margin
        _die(painter, QRectF(margin, margin, edge, edge - depth), depth)
        _letter(painter, QRectF(left, top, width, height), stroke)
    else:
        painter.scale(size / 100, size / 100)
        _scene(painter)
    painter.end()
    return image


def _scene(painter: QPainter) -> None:
    """On a square of 100."""
    _felt(painter, QRectF(3, 3, 94, 94))
    painter.save()
    painter.translate(62, 38)
    painter.rotate(10)
    _card(painter)
    painter.restore()
    painter.translate(39, 57)
    painter.rotate(-8)
    _slab(painter, QRectF(-25, -22, 52, 55), 12, Colours.well)
    _die(painter, QRectF(-25, -25, 50, 48), 6)
    _letter(painter, QRectF(-12, -16, 26, 30), 6.5)


def _felt(painter: QPainter, box: QRectF) -> None:
    light = QLinearGradient(box.topLeft(), box.bottomLeft())
    # Lighter than the table's, or it would sink into a dark task bar.
    light.setColorAt(0, QColor(Colours.felt[0]).lighter(135))
    light.setColorAt(1, QColor(Colours.felt[0]).darker(115))
    _slab(painter, box, box.width() * 0.21, light)


def _card(painter: QPainter) -> None:
    _slab(painter, QRectF(-24, -22, 49, 49), 6, Colours.well)
    _slab(painter, QRectF(-24, -24, 48, 48), 6, Colours.night[0])
    for row in range(3):
        for column in range(3):
            square = QRectF(-20.5 + 14.25 * column, -20.5 + 14.25 * row, 12.5, 12.5)
            marked = (column, row) in _MARKED
            _slab(painter, square, 2.5, Colours.paper if marked else Colours.gold)
            if marked:
                cross = square.adjusted(3.2, 3.2, -3.2, -3.2)
                painter.setPen(QPen(QColor(Colours.marker), 2.6, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(cross.topLeft(), cross.bottomRight())
                painter.drawLine(cross.topRight(), cross.bottomLeft())


def _die(painter: QPainter, top: QRectF, depth: float) -> None:
    radius = top.width() * 0.2
    _slab(painter, top.adjusted(0, 0, 0, depth), radius, Colours.vowel_die[1])
    _slab(painter, top, radius, Colours.consonant_die[0])


def _letter(painter: QPainter, box: QRectF, stroke: float) -> None:
    """A K, as an outline of our own: a font's would blur at 16 px."""
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    stem, middle, arm = left + stroke, box.center().y(), stroke * 1.25
    half = [(left, top), (stem, top), (stem, middle - stroke * 0.3), (right - arm, top)]
    half += [(right, top), (stem + arm * 0.8, middle)]
    outline = half + [(x, top + bottom - y) for x, y in reversed(half)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(Colours.ink))
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in outline]))


def _slab(painter: QPainter, box: QRectF, radius: float, fill: str | QLinearGradient) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(QColor(fill)) if isinstance(fill, str) else QBrush(fill))
    painter.drawRoundedRect(box, radius, radius)


if __name__ == "__main__":
    resource("icon").mkdir(exist_ok=True)
    for size in SIZES:
        draw(size).save(str(resource("icon", f"icon-{size}.png")))
