"""A line to write on, in which each character is a die."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from game.word_dice.dice import DICE
from ui.theme import colour, faded, px
from ui.widgets.controls.base import Drawn, Painted
from ui.widgets.controls.edit_menu import give_edit_menu
from ui.widgets.controls.plain_keys import take_plain_keys
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import outline
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style, draw_text
from ui.widgets.word_dice.faces import Print, draw_die
from ui.widgets.word_dice.furniture import draw_caret, draw_gap


class DiceField(Painted, QLineEdit):
    """Qt's own field underneath, so that pasting, dead keys and screen readers all work."""

    focused = Signal()
    # There was nothing left to rub out.
    backed_out = Signal()

    _ground = Drawn[Drawing]()
    _dice = Drawn[tuple[Print | str, ...]](())
    # What an input method has not handed over yet.
    _composing = Drawn("")

    def __init__(self, parent: QWidget, ground: Drawing) -> None:
        super().__init__(parent)
        give_edit_menu(self)
        self.setAcceptDrops(False)
        take_plain_keys(self)
        self._ground = ground
        self.cursorPositionChanged.connect(lambda: self.update())

    def show_dice(self, dice: Sequence[Print | str]) -> None:
        """A string is a letter that no die gives."""
        self._dice = tuple(dice)

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.55)
        area = self._area()
        self._ground(painter, area)
        caret = self.cursorPosition()
        composed = (Print(letter.upper(), dim=True) for letter in self._composing)
        dice = [*self._dice[:caret], *composed, *self._dice[caret:]]
        if not dice and self.placeholderText():
            style = Style(20, align="centre")
            draw_text(painter, area.inset(px(40), 0), self.placeholderText(), style)
            return
        for at, slot in enumerate(self._slots()):
            if at < len(dice):
                self._draw_die(painter, slot, dice[at])
            elif not self.placeholderText():
                outline(painter, slot, slot.w * 0.2, faded(colour.paper, 0.4), px(2), dashed=True)
            if self.selectionStart() <= at < self.selectionEnd():
                outline(painter, slot.inset(-px(3)), slot.w * 0.24, colour.gold, px(3))

    def draw_focus(self, painter: QPainter) -> None:
        slots = self._slots()
        pitch = slots[1].x - slots[0].x
        across = (min(self.cursorPosition() + len(self._composing), DICE) - 0.5) * pitch
        draw_caret(painter, Area.around(slots[0].centre + QPointF(across, 0), px(4), slots[0].h))

    def backspace(self) -> None:
        if self.text():
            super().backspace()
        else:
            self.backed_out.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace and not self.text() and not event.isAutoRepeat():
            self.backed_out.emit()
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        super().inputMethodEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        passed = sum(slot.centre.x() < event.position().x() for slot in self._slots())
        self.setCursorPosition(min(passed, len(self.text())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Qt would select by where its own, unseen letters lie."""

    def _area(self) -> Area:
        # Room for the rack's shadow.
        return Area.of(self).inset(px(6), px(8))

    def _slots(self) -> list[Area]:
        places = self._area().inset(px(22), 0).columns(DICE)
        edge = min(places[0].w / 1.13, places[0].h * 0.66)
        return [Area.around(place.centre, edge, edge * 1.1) for place in places]

    def _draw_die(self, painter: QPainter, slot: Area, die: Print | str) -> None:
        if isinstance(die, str):
            draw_gap(painter, slot, die.upper())
        else:
            draw_die(painter, slot.centre, slot.w, 0, die)
