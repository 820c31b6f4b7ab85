"""A die on the coach's board, over what throwing it again is worth."""

from PySide6.QtGui import QPainter

from ui.i18n import signed, tr
from ui.theme import Weight, colour
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, draw_text, line_height
from ui.widgets.word_dice.faces import Print, draw_die
from ui.wording.dice import die_name


class WeighedDie(Pressable):
    repeats = True
    _print = Drawn(Print("?"))
    _gain = Drawn("")
    _best = Drawn(False)

    def show_die(self, face: str, gain: float | None, *, best: bool, laid: bool) -> None:
        self._print, self._best = Print(face, dim=laid), best
        self._gain = "" if gain is None else signed(round(gain), plus=True)
        worth = tr("Thrown again: {points}").format(points=self._gain) if self._gain else ""
        self.setAccessibleName(f"{die_name(face)}. {worth}".strip())

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        tag = area.bottom(line_height(14)).inset(area.w * 0.1, 0)
        edge = min(area.w, area.h) * (0.86 if self.hovered else 0.8)
        draw_die(painter, area.centre, edge, 0, self._print)
        if self._gain:
            fill(painter, tag, tag.h / 2, colour.gold if self._best else colour.glass)
            tone = "ink" if self._best else "paper"
            draw_text(painter, tag, self._gain, Style(15, Weight.BOLD, tone, "centre"))
