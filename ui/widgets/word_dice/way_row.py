"""A better word on the coach's page: its points, how to find it, and its dice or their places."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from game.word_dice.dice import DICE
from ui.i18n import points_in_words, tr
from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.text import Style, draw_text
from ui.widgets.word_dice.dice_row import draw_dice_row
from ui.widgets.word_dice.faces import Print
from ui.wording.rich import Rich


class WayRow(Label):
    cached = True
    _points = Drawn(0)
    _how = Drawn(Rich(()))
    _prints = Drawn[tuple[Print, ...]](())
    _hidden = Drawn(True)

    def show_way(self, points: int, how: Rich, prints: Sequence[Print], *, hidden: bool) -> None:
        self._points, self._how, self._prints, self._hidden = points, how, tuple(prints), hidden
        letters = tr("%n letter(s)", None, len(prints))
        word = letters if hidden else "".join(each.letter for each in prints)
        self.say(f"{how} {word}: {points_in_words(points)}")

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        fill(painter, area, px(14), colour.paper)
        area = area.inset(px(8), px(2))
        points = Style(28, Weight.BLACK, "ink", "centre")
        draw_text(painter, area.left(px(54), px(6)), str(self._points), points)
        rack = area.right(area.w * 0.54, px(8))
        draw_text(painter, area, self._how, Style(18, tone="ink"))
        pitch = min((rack.w - px(10)) / DICE, rack.h - px(4))
        rack = rack.left(pitch * len(self._prints) + px(10)).centred(h=pitch + px(2))
        fill(painter, rack, px(10), colour.rack_floor)
        rack = rack.inset(px(5), px(1))
        if not self._hidden:
            draw_dice_row(painter, rack, self._prints, pitch)
            return
        for place in rack.columns(len(self._prints)):
            slot = place.centred(pitch * 0.84, pitch * 0.84)
            outline(painter, slot, pitch * 0.18, colour.soft_paper, px(2), dashed=True)
