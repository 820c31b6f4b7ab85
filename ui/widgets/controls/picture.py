"""A drawing that only has to be looked at."""

from collections.abc import Hashable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.widgets.controls.base import Canvas
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.pixmap_cache import Drawing


class Picture(Canvas):
    cached = True

    def __init__(self, parent: QWidget, drawing: Drawing) -> None:
        super().__init__(parent)
        self.drawing = drawing

    def looks(self) -> Hashable:
        return self.drawing

    def draw(self, painter: QPainter) -> None:
        self.drawing(painter, Area.of(self))
