"""Keys, drawn as key caps, with what each does."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, draw_text, width_of


class KeyList(Label):
    _keys = Drawn[Sequence[tuple[str, str]]](())

    def show_keys(self, keys: Sequence[tuple[str, str]]) -> None:
        self._keys = keys
        self.say(". ".join(f"{key}: {meaning}" for key, meaning in keys))

    def draw(self, painter: QPainter) -> None:
        rows = Area.of(self).rows(len(self._keys), px(6), px(50))
        for (key, meaning), row in zip(self._keys, rows, strict=True):
            cap = row.left(px(190), px(18))
            cap = cap.right(min(cap.w, max(row.h, width_of(key, 17) + px(26))))
            fill(painter, cap, px(9), colour.paper_edge)
            cap.bottom(px(3))
            fill(painter, cap, px(9), colour.deep_paper)
            draw_text(painter, cap, key, Style(17, Weight.BOLD, "ink", "centre"))
            draw_text(painter, row, meaning, Style(19, tone="ink"))
