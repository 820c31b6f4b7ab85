"""A large choice, with a picture and a line or two."""

from collections.abc import Callable
from math import ceil

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Weight, colour, px
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of


def tile(
    title: str, text: str, picture: Drawing, run: Callable[[], object], ground: str = "wood"
) -> Action:
    return Action(title, run, text=text, ground=ground, picture=picture)


class PictureTile(Pressable):
    cached = True
    focus_radius = 22
    _title = Drawn("")
    _text = Drawn("")
    _ground = Drawn("wood")
    _picture = Drawn[Drawing](Action.picture)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, lambda: self.action.run())
        self.action = Action("", lambda: None)

    def show_action(self, action: Action) -> None:
        self.action, self._title, self._text = action, action.label, action.text
        self._ground, self._picture = action.ground, action.picture
        self.setAccessibleName(action.label)
        self.setAccessibleDescription(action.text)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        fill(painter, area, px(22), colour.pale_gold if self.hovered else colour.paper)
        area = area.inset(px(8))
        if area.w > 2.5 * area.h:
            words = area.right(area.w * 0.7).inset(px(14), 0)
            lines = ceil(1.15 * width_of(self._text, 16, Weight.PLAIN) / words.w)
            words = words.centred(h=line_height(22) + line_height(16, lines))
        else:
            words = area.bottom(line_height(22) + line_height(16, 2), px(6)).inset(px(10), 0)
        fill(painter, area, px(16), getattr(colour, self._ground)[0])
        self._picture(painter, area.inset(px(10)))
        draw_text(painter, words.top(line_height(22)), self._title, Style(22, Weight.BLACK, "ink"))
        draw_text(painter, words, self._text, Style(16, tone="soft_ink"))
