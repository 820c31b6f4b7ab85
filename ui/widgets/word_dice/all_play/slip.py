"""The slip of paper on which a word is entered, in print too small to read across a table."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.word_dice.host.rack import Rack
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, paper
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.widgets.table.avatar import Avatar
from ui.wording.rich import Rich

_SECRET_SIZE, _OPEN_SIZE = 15, 26


class WrittenWord(Label):
    _before_caret = Drawn("")

    def show_rack(self, rack: Rack, *, secret: bool) -> None:
        self.text_style = Style(_SECRET_SIZE if secret else _OPEN_SIZE, Weight.BOLD, "ink")
        self._before_caret = "".join(tile.text for tile in rack.tiles[: rack.caret])
        self.say(rack.text)

    def draw(self, painter: QPainter) -> None:
        area, size = Area.of(self), self.text_style.size
        fill(painter, area.bottom(max(1, px(2))), 0, colour.paper_edge)
        area.left(px(4))
        draw_text(painter, area, self.text(), self.text_style)
        caret = area.moved(width_of(self._before_caret, size) - 2, 0).left(max(2, px(2)))
        fill(painter, caret.centred(h=line_height(size) * 0.85), 1, colour.marker)


class Slip(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.avatar = Avatar(self)
        self.word = WrittenWord(self)
        self.status = Label(self)
        self.note = Label(self, Style(_SECRET_SIZE, tone="ink", accent="moon", align="right"))
        self.rub_out = Button(self, kind=Kind.PAPER, icon="rub out")
        self.rub_out.repeats = True

    @property
    def wanted_height(self) -> float:
        return line_height(_OPEN_SIZE) + line_height(_SECRET_SIZE, 2) + px(34)

    def show_remarks(self, status: str | Rich, note: str | Rich, *, warning: bool) -> None:
        tone = "dark_marker" if warning else "soft_ink"
        self.status.text_style = Style(_SECRET_SIZE, tone=tone, accent="moon")
        self.status.say(status)
        self.note.say(note)
        self.rub_out.say("", spoken=tr("Rub out a letter"))
        self.arrange()

    def draw(self, painter: QPainter) -> None:
        paper(painter, Area.of(self).inset(px(4), px(6)), px(18))

    def arrange(self) -> None:
        area = Area.of(self).inset(px(20), px(14))
        area.left(px(58), px(14)).centred(h=px(58)).put(self.avatar)
        area.right(target(56), px(14)).centred(h=target(56)).put(self.rub_out)
        line = area.top(line_height(_OPEN_SIZE), px(4))
        line.right(line.w * 0.56 if self.note.text() else 0, px(8)).inset(0, -px(3)).put(self.note)
        line.put(self.word)
        area.put(self.status)
