"""A line of a list of things to do, which is ticked off when it is done."""

from enum import Enum, auto

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import disc, fill
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of


class StepState(Enum):
    LATER = auto()
    NEXT = auto()
    DONE = auto()


class StepRow(Pressable):
    _words = Drawn(("", ""))
    _icon = Drawn("tick")
    _state = Drawn(StepState.LATER)

    def show_step(self, title: str, text: str, icon: str, state: StepState) -> None:
        self._words, self._state = (title, text), state
        self._icon = "tick" if state is StepState.DONE else icon
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)

    def draw(self, painter: QPainter) -> None:
        area, (title, text) = Area.of(self), self._words
        if self.hovered or self._state is StepState.NEXT:
            fill(painter, area, px(16), colour.pale_gold if self.hovered else colour.deep_paper)
        area = area.inset(px(10), 0)
        paints = {StepState.DONE: (colour.lightning, colour.white)}
        paints[StepState.NEXT] = colour.gold, colour.ink
        ground, ink = paints.get(self._state, (colour.blank, colour.soft_ink))
        centre = area.left(px(46), px(14)).centre
        disc(painter, centre, px(23), ground)
        draw_icon(painter, self._icon, centre, px(13), ink)
        lines = 1 + (width_of(text, 17, Weight.PLAIN) > area.w)
        area = area.centred(h=line_height(23) + line_height(17, lines))
        draw_text(painter, area.top(line_height(23)), title, Style(23, Weight.BLACK, "ink"))
        draw_text(painter, area, text, Style(17, tone="soft_ink"))
