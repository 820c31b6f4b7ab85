"""A known player's token and name, to be picked."""

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, draw_text, width_of
from ui.widgets.table.avatar import draw_avatar


class NameTag(Pressable):
    token = Drawn(0)
    name = Drawn("")

    @property
    def wanted_width(self) -> float:
        return width_of(self.name, 18) + px(78)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self).inset(1)
        fill(painter, area, px(16), colour.pale_gold if self.hovered else colour.paper)
        area = area.inset(px(12), 0)
        draw_avatar(painter, area.left(px(36), px(8)).centre, px(18), self.token, self.name)
        draw_text(painter, area, self.name, Style(18, Weight.BOLD, "ink"))
