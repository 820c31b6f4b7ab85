"""A warning across the foot of the window."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Weight, colour
from ui.widgets.area import Area
from ui.widgets.base import Label
from ui.widgets.paint import fill
from ui.widgets.text import Style


class Banner(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Style(17, Weight.BOLD, "white", "centre"))

    def draw(self, painter: QPainter) -> None:
        fill(painter, Area.of(self), 0, colour.dark_marker)
        super().draw(painter)
