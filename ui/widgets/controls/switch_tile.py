"""A choice that is on or off, as a picture on paper with a box to tick."""

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style, draw_text, line_height


class SwitchTile(Pressable):
    focus_radius = 18
    _title = Drawn("")
    _text = Drawn("")
    _picture = Drawn[Drawing](Action.picture)

    def show_switch(self, title: str, text: str, picture: Drawing, *, on: bool) -> None:
        self._title, self._text, self._picture = title, text, picture
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.choose(on)

    def draw(self, painter: QPainter) -> None:
        area, on = Area.of(self).inset(1), self.isChecked()
        fill(painter, area, px(18), colour.pale_gold if on else colour.deep_paper)
        edge = colour.gold_edge if on or self.hovered else colour.paper_edge
        outline(painter, area, px(18), edge, max(2, px(2)) if on else 1)
        area = area.inset(px(12), px(8))
        side = min(area.w * 0.27, area.h)
        self._picture(painter, area.left(side, px(12)).centred(h=side))
        area = area.centred(h=px(32) + line_height(16, 4))
        heading = area.top(px(32))
        box = heading.right(px(28), px(4)).centred(h=px(28))
        fill(painter, box, px(7), colour.ink if on else colour.white)
        outline(painter, box, px(7), colour.ink, max(2, px(2)))
        if on:
            draw_icon(painter, "tick", box.centre, box.w * 0.32, colour.white)
        draw_text(painter, heading, self._title, Style(24, Weight.BLACK, "ink"))
        draw_text(painter, area, self._text, Style(16, tone="soft_ink"))
