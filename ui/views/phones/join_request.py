"""A latecomer's request, which lies over the table without stopping the game."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import paper
from ui.widgets.drawing.text import Style


class JoinRequest(Canvas):
    answered = Signal(bool)

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self.words = Label(self, Style(20, Weight.BOLD, "ink"))
        self.yes = Button(self, lambda: self.answered.emit(True), Kind.PAPER, "tick")
        self.no = Button(self, lambda: self.answered.emit(False), Kind.PAPER)

    def show_name(self, name: str) -> None:
        """With none, it goes away."""
        words = tr("{name} asks to join").format(name=name) * bool(name)
        if words and words != self.words.text():
            announce(self._table, words)
        self.words.say(words)
        self.yes.say(tr("Let in"))
        self.no.say(tr("Not now"))
        self.setVisible(bool(name))
        Area.of(self._table).top(target() + px(34)).left(px(720)).put(self)
        self.raise_()
        self.arrange()

    def arrange(self) -> None:
        area = Area.of(self).inset(px(24), 0).centred(h=target())
        for button in (self.no, self.yes):
            area.right(button.wanted_width, px(8)).put(button)
        area.put(self.words)

    def draw(self, painter: QPainter) -> None:
        paper(painter, Area.of(self).inset(px(8)), px(18))
