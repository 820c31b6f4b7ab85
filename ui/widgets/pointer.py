"""A ring and an arrow that show what to press next."""

from collections.abc import Callable
from math import sin

from PySide6.QtCore import QElapsedTimer, QPoint, QPointF, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Ms, colour, look, px
from ui.widgets.area import Area
from ui.widgets.base import Canvas
from ui.widgets.icons import polygon
from ui.widgets.paint import outline, pen, placed


class Pointer(Canvas):
    """It looks for its target again and again, because dice move by themselves."""

    def __init__(self, screen: QWidget, target: Callable[[], QWidget | None]) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._screen, self.target = screen, target
        self._age = QElapsedTimer()
        self._age.start()
        self._timer = QTimer(self, interval=Ms.POINTER_FRAME, singleShot=True)
        self._timer.timeout.connect(self.follow)
        self.hide()

    def follow(self) -> None:
        target = self.target() if self._screen.isVisible() else None
        self.setVisible(target is not None and target.isVisible())
        if target:
            self._timer.start()
            box = QRect(target.mapTo(self._screen, QPoint()), target.size())
            self.setGeometry(box.adjusted(-px(6), -px(6), px(30), px(30)))
            self.raise_()
            self.update()

    def draw(self, painter: QPainter) -> None:
        ring = Area(0, 0, self.width() - px(24), self.height() - px(24))
        outline(painter, ring, px(18), colour.white, px(7))
        outline(painter, ring.inset(px(1.5)), px(17), colour.any_number, px(4))
        # On the target's own corner, so that it hides nothing else and can mean nothing else.
        bob = 0 if look.calm else sin(self._age.elapsed() / 170) * px(3)
        arrow = (0, 1), (-0.9, 0), (-0.36, 0), (-0.36, -0.9), (0.36, -0.9), (0.36, 0), (0.9, 0)
        with placed(painter, QPointF(ring.w + bob - px(4), ring.h + bob - px(4)), px(21), 135):
            painter.setPen(pen(colour.white, 0.16))
            painter.setBrush(QColor(colour.any_number))
            painter.drawPath(polygon(*arrow))
