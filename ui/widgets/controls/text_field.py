"""A line to write on."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QFont, QFontMetricsF, QInputMethodEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from game.core.players import LONGEST_NAME, NameFault
from ui.i18n import tr
from ui.theme import SMALLEST_TEXT, Weight, colour, font, px, text_px
from ui.widgets.controls.edit_menu import give_edit_menu


def name_hint(fault: NameFault | None) -> str:
    hints = {
        NameFault.EMPTY: tr("Type a name"),
        NameFault.TOO_LONG: tr("At most {count} letters").format(count=LONGEST_NAME),
        NameFault.REPEATED: tr("That name is taken"),
    }
    return hints[fault] if fault else ""


class TextField(QLineEdit):
    def __init__(self, parent: QWidget, size: int = 20) -> None:
        super().__init__(parent)
        self._size = size
        # Past the limit, so that a long name gets a hint and isn't silently cut.
        self.setMaxLength(5 * LONGEST_NAME)
        give_edit_menu(self)
        # A dropped file is for the window.
        self.setAcceptDrops(False)
        self._fresh = False
        self._faulty = False
        self._composing = ""

    @property
    def written(self) -> str:
        """The text, with what an input method has not yet committed."""
        at = self.cursorPosition()
        return self.text()[:at] + self._composing + self.text()[at:]

    @property
    def just_entered(self) -> bool:
        """The next key would replace all of it."""
        return self._fresh or self.selectedText() == self.text()

    @property
    def room(self) -> int:
        """For text, inside the border, the padding and Qt's own margin."""
        return self.width() - 2 * px(3) - 9

    def show_text(self, text: str, hint: str) -> None:
        """A hint says what is wrong with it."""
        if text != self.written:
            self._composing = ""
            self.setText(text)
            self.setCursorPosition(0)
        self._faulty = bool(hint)
        self.setAccessibleDescription(hint)
        self._dress()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._dress()
        return super().event(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        before, self._composing = self._composing, event.preeditString()
        # Qt would report the text without its uncommitted part, and have that written back.
        with QSignalBlocker(self):
            super().inputMethodEvent(event)
        if before or self._composing or event.commitString() or event.replacementLength():
            self.textChanged.emit(self.written)
            self.textEdited.emit(self.written)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._fresh = event.reason() == Qt.FocusReason.MouseFocusReason

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        # The first click selects, so that typing replaces "Player 1".
        if self._fresh:
            self.selectAll()
        self._fresh = False

    def _dress(self) -> None:
        faces = [
            font(size, Weight.BOLD) for size in range(text_px(self._size), SMALLEST_TEXT - 1, -1)
        ]
        for stretch in (100, 92, 84):
            faces.append(QFont(font(SMALLEST_TEXT)))
            faces[-1].setStretch(stretch)
        fitting = (f for f in faces if QFontMetricsF(f).horizontalAdvance(self.text()) <= self.room)
        self.setFont(next(fitting, faces[-1]))
        edges = (colour.dark_marker,) * 2 if self._faulty else (colour.paper_edge, colour.ink)
        sheet = (
            f"QLineEdit {{ padding: 0 {px(3)}px;"
            f" color: {colour.ink}; background: {colour.white};"
            f" border: 2px solid {edges[0]}; border-radius: {px(10)}px }}"
            f"QLineEdit:focus {{ border-color: {edges[1]} }}"
        )
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
