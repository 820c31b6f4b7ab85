"""A track to slide along a game's moves."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSlider, QWidget

from ui.theme import colour, px
from ui.widgets.controls.base import Painted
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import disc, fill


class Scrubber(Painted, QSlider):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def draw(self, painter: QPainter) -> None:
        track = self._track()
        fill(painter, track, track.h / 2, colour.glass)
        done = track.left(track.w * self.value() / max(1, self.maximum()))
        fill(painter, done, track.h / 2, colour.gold)
        disc(painter, QPointF(track.x, track.centre.y()), px(13), colour.paper)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        track = self._track()
        self.setValue(round((event.position().x() - track.x) / track.w * self.maximum()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Up and Down are for moving the focus on.
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _track(self) -> Area:
        return Area.of(self).inset(px(16), 0).centred(h=px(8))
