"""The three kinds of thing on a screen: a canvas, a label, and a piece that can be pressed."""

from collections.abc import Callable
from typing import Final, TypeVar

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from ui.theme import SMALLEST_TARGET, px
from ui.widgets.area import Area
from ui.widgets.paint import focus_ring, painting
from ui.widgets.text import Rich, Style, draw_text

ENTER: Final = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

W = TypeVar("W", bound=QWidget)


class Canvas(QWidget):
    """Paints a background and places its children."""

    def draw(self, painter: QPainter) -> None:
        """Paint what lies under the children."""

    def arrange(self) -> None:
        """Place the children."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class Label(QLabel):
    """Text or a symbol. A screen reader gets it as plain text."""

    # Arrow keys reach a label that explains itself; Tab passes it by.
    tab_stop = False

    def __init__(self, parent: QWidget, style: Style | None = None) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.text_style = style or Style()
        self._words: str | Rich = ""

    def say(self, words: str | Rich) -> None:
        self._words = words
        self.setText(str(words))
        self.update()

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, Area.of(self), self._words, self.text_style)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)
            if self.hasFocus():
                focus_ring(painter, Area.of(self), px(12))


class Piece(QAbstractButton):
    """Something to press. A double click or a held key presses it once."""

    # Set where quick clicks are meant, as on a stepper.
    repeats = False
    tab_stop = True
    _chosen = False
    _last_press = QPointF()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def hovered(self) -> bool:
        return self.underMouse() and self.isEnabled()

    def draw(self, painter: QPainter) -> None:
        """A piece that draws nothing is a place to press on its parent's drawing."""

    def draw_focus(self, painter: QPainter) -> None:
        focus_ring(painter, Area.of(self), px(14))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter)
            if self.hasFocus():
                self.draw_focus(painter)

    def choose(self, chosen: bool) -> None:
        self._chosen = chosen
        self.setCheckable(True)
        self.setChecked(chosen)

    def checkStateSet(self) -> None:
        # A screen reader's "toggle" sets the state directly. Turn that into a click.
        if self.isChecked() != self._chosen:
            self.setChecked(self._chosen)
            QTimer.singleShot(0, self, self.click)

    def nextCheckState(self) -> None:
        """A click only asks. The model decides what is checked."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Piece._last_press = event.globalPosition()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt calls two quick taps of a finger a double click, however far apart they are.
        apart = (event.globalPosition() - Piece._last_press).manhattanLength()
        if self.repeats or apart > SMALLEST_TARGET / 2:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space) or (
            event.modifiers() & Qt.KeyboardModifier.ControlModifier
        ):
            event.ignore()
        elif not event.isAutoRepeat():
            self.click()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


def keep_count(widgets: list[W], count: int, make: Callable[[int], W]) -> list[W]:
    """Show the first `count` of a pool of widgets, making more as they are needed."""
    while len(widgets) < count:
        widgets.append(make(len(widgets)))
    for index, widget in enumerate(widgets):
        widget.setVisible(index < count)
    return widgets[:count]
