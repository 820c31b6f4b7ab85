"""A large choice, with a picture and a line or two."""

from collections.abc import Hashable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Weight, colour, px
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, focus_ring
from ui.widgets.drawing.text import Style, draw_text, line_height


class PictureTile(Pressable):
    cached = True
    # What its picture depends on, if the words don't decide that.
    shows: Hashable = None

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.action = Action("", lambda: None)
        self.clicked.connect(lambda: self.action.run())

    def show_action(self, action: Action) -> None:
        self.action = action
        self.setAccessibleName(action.label)
        self.setAccessibleDescription(action.text)

    def looks(self) -> Hashable:
        return self.action.label, self.action.text, self.action.ground, self.shows, self.hovered

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        fill(painter, area, px(22), colour.pale_gold if self.hovered else colour.paper)
        area = area.inset(px(8))
        words = area.bottom(line_height(22) + line_height(16, 2), px(6)).inset(px(10), 0)
        fill(painter, area, px(16), getattr(colour, self.action.ground)[0])
        self.action.picture(painter, area.inset(px(10)))
        draw_text(
            painter, words.top(line_height(22)), self.action.label, Style(22, Weight.BLACK, "ink")
        )
        draw_text(painter, words, self.action.text, Style(16, tone="soft_ink"))

    def draw_focus(self, painter: QPainter) -> None:
        focus_ring(painter, Area.of(self), px(22))
