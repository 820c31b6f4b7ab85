"""A ring and an arrow that show what to press next."""

from collections.abc import Callable
from math import pi, sin
from typing import Final

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Ms, colour, px
from ui.widgets.controls.base import Decoration, Drawn
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import polygon
from ui.widgets.drawing.motion import tween
from ui.widgets.drawing.paint import outline, pen, placed

_BOBS: Final = 3
_CHANGES: Final = {QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show, QEvent.Type.Hide}


class Pointer(Decoration):
    """It goes where its target goes. The arrow bobs, then rests to spare the battery."""

    _bob = tween(Ms.BOB)
    # How far it hangs over the screen's edges. The arrow moves in by as much.
    _over = Drawn((0, 0))

    def __init__(self, screen: QWidget, target: Callable[[], QWidget | None]) -> None:
        super().__init__(screen)
        self._screen, self.target = screen, target
        self._on: QWidget | None = None

    def follow(self) -> None:
        before, target = self._on, self.target() if self._screen.isVisible() else None
        self._on = target
        self.setVisible(target is not None and target.isVisible())
        if target:
            box = QRect(target.mapTo(self._screen, QPoint()), target.size())
            self.setGeometry(box.adjusted(-px(6), -px(6), px(30), px(30)))
            over = self.geometry().bottomRight() - self._screen.rect().bottomRight()
            self._over = max(0, over.x()), max(0, over.y())
            self.raise_()
        if target is not before:
            if before:
                before.removeEventFilter(self)
            if target:
                target.installEventFilter(self)
                self._bob.play()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Dice move by themselves.
        if event.type() in _CHANGES:
            QTimer.singleShot(0, self, self.follow)
        return False

    def draw(self, painter: QPainter) -> None:
        ring = Area(0, 0, self.width() - px(24), self.height() - px(24))
        outline(painter, ring, px(18), colour.white, px(7))
        outline(painter, ring.inset(px(1.5)), px(17), colour.any_number, px(4))
        # On the target's own corner, so that it hides nothing else and can mean nothing else.
        bob = sin(self._bob.progress * _BOBS * 2 * pi) * px(3)
        arrow = (0, 1), (-0.9, 0), (-0.36, 0), (-0.36, -0.9), (0.36, -0.9), (0.36, 0), (0.9, 0)
        centre = QPointF(ring.w + bob - px(4), ring.h + bob - px(4)) - QPointF(*self._over)
        with placed(painter, centre, px(21), 135):
            painter.setPen(pen(colour.white, 0.16))
            painter.setBrush(QColor(colour.any_number))
            painter.drawPath(polygon(*arrow))
