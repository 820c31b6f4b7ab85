"""A band in a player's colour, across their cards while the laptop changes hands."""

from PySide6.QtGui import QPainter

from ui.theme import Ms, Weight, colour, px
from ui.widgets.controls.base import Decoration, Drawn
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import Curve, tween
from ui.widgets.drawing.paint import outline, slab
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.drawing.text import Style, draw_text, width_of
from ui.widgets.table.avatar import draw_avatar


class TurnBanner(Decoration):
    _facts = Drawn((0, "", ""))
    _slide = tween(Ms.GLIDE, Curve.OutCubic)

    def show_turn(self, token: int, name: str, words: str) -> None:
        """With no words, it goes away."""
        before, self._facts = self._facts, (token, name, words)
        self.setVisible(bool(words))
        if words and self._facts != before:
            self.raise_()
            self._slide.play()

    def draw(self, painter: QPainter) -> None:
        if shown := self._slide.progress:
            painter.setOpacity(shown)
            area = Area.of(self).inset(px(10)).moved((1 - shown) * px(80), 0)
            draw_cached(painter, area, ("turn", self._facts), self._draw_band, px(10))

    def _draw_band(self, painter: QPainter, area: Area) -> None:
        token, name, words = self._facts
        slab(painter, area, px(24), colour.players[token], px(8))
        outline(painter, area, px(24), colour.paper, px(4))
        line = area.inset(px(18)).centred(w=width_of(words, 46, Weight.BLACK) + px(110))
        draw_avatar(painter, line.left(px(90), px(16)).centre, px(42), token, name)
        draw_text(painter, line, words, Style(46, Weight.BLACK, "white"))
