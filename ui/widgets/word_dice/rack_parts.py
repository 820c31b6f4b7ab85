"""What stands in the rack beside dice: letters with no die, tabs that change a die, a picker."""

from collections.abc import Callable, Sequence
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRect, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from game.word_dice.dice import PLAIN
from game.word_dice.laying import Place
from ui.i18n import tr
from ui.theme import Weight, colour, px, target
from ui.widgets.controls.base import Canvas, Drawn, Pool, Pressable
from ui.widgets.controls.bubble import explain
from ui.widgets.controls.button import Button, Kind
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, paper
from ui.widgets.drawing.text import Style, draw_text
from ui.widgets.word_dice.furniture import draw_gap


class Gap(Pressable):
    """A typed letter that no die can give."""

    _letter = Drawn("")

    def show_letter(self, letter: str) -> None:
        self._letter = letter.upper()
        self.setVisible(bool(letter))
        self.setAccessibleName(tr("No die gives {letter}").format(letter=self._letter))

    def draw(self, painter: QPainter) -> None:
        draw_gap(painter, Area.of(self), self._letter)


class Tab(Pressable):
    """Hangs under a die that could give another letter."""

    cached = True
    _label = Drawn("")
    _turns = Drawn(False)

    def show_others(self, place: Place, others: str) -> None:
        self.setVisible(bool(others))
        if not others:
            return
        self._turns = len(others) == 1 and others not in PLAIN and place.letter not in PLAIN
        more = " …" if len(others) > 1 else ""
        self._label = "A–Z" if place.joker else f"{others[0].upper()}{more}"
        letter = place.letter.upper()
        if len(others) == 1:
            name = tr("Change {letter} to {other}").format(letter=letter, other=others.upper())
        else:
            name = tr("Change {letter} to another letter").format(letter=letter)
        self.setAccessibleName(name)
        explain(self, name)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self).inset(px(6), 1).top(self.height() * 0.72).centred(w=target(60))
        paint = QColor(colour.deep_paper).lighter(108 if self.hovered else 100)
        fill(painter, area, area.h / 2, paint)
        if self._turns:
            icon = area.left(area.w * 0.46).centre + QPointF(px(3), 0)
            draw_icon(painter, "turn", icon, area.h * 0.28, colour.ink)
            area.right(px(6))
        draw_text(painter, area, self._label, Style(16, Weight.BLACK, "ink", "centre"))


class LetterPicker(Canvas):
    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.letters: Sequence[str] = ()
        self.buttons = Pool(self._make)
        self.hide()

    def show_letters(self, letters: Sequence[str]) -> None:
        self.letters = letters
        self.setVisible(bool(letters))
        if letters:
            self.raise_()

    def place(self, room: QRect, point: Callable[[], QPoint]) -> None:
        """Within that room, and above that point."""
        if not self.letters:
            return
        letters, above = self.letters, point()
        within = Area(room.x(), room.y(), room.width(), room.height())
        size, pad = target(52), px(18)
        rows = ceil(len(letters) / ((within.w - 2 * pad) // size))
        across = ceil(len(letters) / rows)
        width, height = across * size + 2 * pad, rows * size + 2 * pad
        x = min(max(within.x, above.x() - width / 2), within.x + within.w - width)
        Area(x, max(within.y, above.y() - height), width, height).put(self)
        for index, (button, letter) in enumerate(self.buttons.pair(letters)):
            button.say(letter)
            Area(pad + index % across * size, pad + index // across * size, size, size).put(button)

    def draw(self, painter: QPainter) -> None:
        paper(painter, Area.of(self).inset(px(8)), px(18))

    def _make(self, index: int) -> Button:
        return Button(self, lambda: self.picked.emit(self.letters[index]), Kind.PAPER, size=22)
