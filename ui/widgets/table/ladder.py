"""The ranks of a solo game, as stairs."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, mix
from ui.widgets.drawing.text import Style, draw_text, line_height

# A rank's name, the scores that earn it, and whether it was earned.
Rung = tuple[str, str, bool]


class Ladder(Label):
    _rungs = Drawn[Sequence[Rung]](())

    def show_rungs(self, rungs: Sequence[Rung]) -> None:
        self._rungs = rungs
        self.say(", ".join(f"{name} {scores}" for name, scores, _ in rungs))
        self.setVisible(bool(rungs))

    def draw(self, painter: QPainter) -> None:
        columns = Area.of(self).columns(len(self._rungs), px(4))
        for index, (column, rung) in enumerate(zip(columns, self._rungs, strict=True)):
            name, scores, earned = rung
            words = line_height(15, 2) + line_height(17)
            step = column.bottom(mix(words + px(14), column.h - px(56), index / (len(columns) - 1)))
            fill(painter, step, px(12), colour.gold if earned else colour.glass)
            if earned:
                draw_icon(painter, "star", column.bottom(px(56)).centre, px(24), colour.gold)
            tone, step = "ink" if earned else "paper", step.inset(1, px(7))
            above, below = step.top(line_height(17)), step.top(line_height(15, 2))
            draw_text(painter, above, scores, Style(17, Weight.BLACK, tone, "centre"))
            draw_text(painter, below, name, Style(15, tone=tone, align="centre"))
