"""A drawing that only has to be looked at."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.widgets.controls.base import Canvas, Drawn
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.pixmap_cache import Drawing


class Picture(Canvas):
    cached = True
    drawing = Drawn[Drawing]()

    def __init__(self, parent: QWidget, drawing: Drawing) -> None:
        super().__init__(parent)
        self.drawing = drawing

    def draw(self, painter: QPainter) -> None:
        self.drawing(painter, Area.of(self))
