"""The slip of paper on which a word is written at the laptop."""

from typing import Final, NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.word_dice.host.rack import Rack
from ui.i18n import tr
from ui.presenters.word_dice.page import DicePage
from ui.theme import Weight, colour, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label
from ui.widgets.controls.button import Button, Kind, line_up_right
from ui.widgets.controls.offer_button import OfferButton, Press
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, paper
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.widgets.table.avatar import Avatar


class _Sizes(NamedTuple):
    word: int
    remarks: int


_USUAL: Final = _Sizes(34, 16)
_BIG: Final = _Sizes(52, 20)


class WrittenWord(Label):
    _before_caret = Drawn("")

    def show_rack(self, rack: Rack, size: int, *, hidden: bool) -> None:
        self.text_style = Style(size, Weight.BOLD, "ink")
        letters = ["•" if hidden else tile.text for tile in rack.tiles]
        self._before_caret = "".join(letters[: rack.caret])
        self.say("".join(letters))

    def draw(self, painter: QPainter) -> None:
        area, size = Area.of(self), self.text_style.size
        fill(painter, area.bottom(max(1, px(2))), 0, colour.paper_edge)
        area.left(px(4))
        draw_text(painter, area, self.text(), self.text_style)
        caret = area.moved(width_of(self._before_caret, size) - 2, 0).left(max(2, px(2)))
        fill(painter, caret.centred(h=line_height(size) * 0.85), 1, colour.marker)


class Slip(Canvas):
    def __init__(self, parent: QWidget, press: Press) -> None:
        super().__init__(parent)
        self._sizes = _USUAL
        self.avatar = Avatar(self)
        self.word = WrittenWord(self)
        self.status = Label(self)
        self.note = Label(self)
        self.rub_out = Button(self, kind=Kind.PAPER, icon="rub out")
        self.rub_out.repeats = True
        self.cover = OfferButton(self, press, Kind.PAPER, 16)

    @property
    def wanted_height(self) -> float:
        word, remarks = self._sizes
        return max(line_height(word), target()) + max(line_height(remarks, 2), target()) + px(28)

    def show_page(self, page: DicePage, rack: Rack) -> None:
        self._sizes = word, remarks = _BIG if page.big else _USUAL
        self.word.show_rack(rack, word, hidden=page.hidden)
        tone = "dark_marker" if page.warning else "soft_ink"
        self.status.text_style = Style(remarks, tone=tone, accent="moon")
        self.status.say(page.remark)
        self.note.text_style = Style(remarks, tone="ink", accent="moon", align="right")
        self.note.say(page.advice or page.best)
        self.rub_out.say("", spoken=tr("Rub out a letter"))
        self.cover.show_offer(page.hide)
        self.arrange()

    def draw(self, painter: QPainter) -> None:
        paper(painter, Area.of(self).inset(px(4), px(6)), px(18))

    def arrange(self) -> None:
        area = Area.of(self).inset(px(20), px(12))
        area.left(px(58), px(14)).centred(h=px(58)).put(self.avatar)
        line = area.top(max(line_height(self._sizes.word), target()), px(2))
        line.right(target(56), px(14)).centred(h=target()).put(self.rub_out)
        line.right(line.w * 0.46 if self.note.text() else 0, px(8)).put(self.note)
        line.put(self.word)
        line_up_right(area, [self.cover], px(10))
        area.put(self.status)
