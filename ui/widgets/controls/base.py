"""The three kinds of thing on a screen: a canvas, a label, and a piece that can be pressed."""

from collections.abc import Callable, Hashable
from typing import Final, TypeVar, cast

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget
from shiboken6 import isValid

from ui.theme import SMALLEST_TARGET, px
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import focus_ring
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.drawing.text import Style, draw_text
from ui.wording.rich import Rich

ENTER: Final = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

W = TypeVar("W", bound=QWidget)


class Painted:
    """A widget that draws itself, and only when it would look different.

    One that has a `draw` of its own and no `looks` is drawn anew at every change of its screen.
    """

    # Whether to keep its drawing as pixels, which pays if that is costly and seldom changes.
    cached = False
    draws = False
    __painted: Hashable = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.draws = cls.draw is not Painted.draw
        if "draw" in vars(cls) and "looks" not in vars(cls):
            setattr(cls, "looks", lambda self: None)  # noqa: B010

    def looks(self) -> Hashable:
        """All that `draw` depends on beside size, theme and language. None while it moves."""
        return ()

    def draw(self, painter: QPainter) -> None:
        """By default there is only what lies beneath."""

    def draw_focus(self, painter: QPainter) -> None:
        """The ring that shows where the keyboard is."""

    def redraw(self) -> None:
        if (looks := self.looks()) is None or looks != self.__painted:
            self.__painted = looks
            cast(QWidget, self).update()

    def paintEvent(self, event: QPaintEvent) -> None:
        widget = cast(QWidget, self)
        focused = widget.hasFocus()
        if not self.draws and not focused:
            return
        if self.draws:
            _on_show.add(self)
        # A part may be painted for a neighbour's sake, and the rest still be out of date.
        if (looks := self.looks()) != self.__painted:
            self.__painted = looks if event.rect() == widget.rect() else None
        with QPainter(widget) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.cached and looks is not None:
                draw_cached(
                    painter, Area.of(widget), (type(self), looks), lambda on, _: self.draw(on)
                )
            else:
                self.draw(painter)
            if focused:
                painter.setOpacity(1)
                self.draw_focus(painter)


# Those painted since they last came into view. Any other will be painted when it does.
_on_show: Final[set[Painted]] = set()


def redraw_what_has_changed() -> None:
    for widget in list(_on_show):
        if isValid(widget) and cast(QWidget, widget).isVisible():
            widget.redraw()
        else:
            _on_show.remove(widget)


class Canvas(Painted, QWidget):
    """Paints a background and places its children."""

    def arrange(self) -> None:
        """Place the children."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class Label(Painted, QLabel):
    """Text or a symbol. A screen reader gets it as plain text."""

    # Arrow keys reach a label that explains itself; Tab passes it by.
    tab_stop = False

    def __init__(self, parent: QWidget, style: Style | None = None) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.text_style = style or Style()
        self._words: str | Rich = ""

    @property
    def words(self) -> str | Rich:
        return self._words

    def say(self, words: str | Rich) -> None:
        if words != self._words:
            self._words = words
            self.setText(str(words))
        self.redraw()

    def looks(self) -> Hashable:
        return self._words, self.text_style

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, Area.of(self), self._words, self.text_style)

    def draw_focus(self, painter: QPainter) -> None:
        focus_ring(painter, Area.of(self), px(12))


class Pressable(Painted, QAbstractButton):
    """Something to press. A double click or a held key presses it once."""

    # Set where quick clicks are meant, as on a stepper.
    repeats = False
    tab_stop = True
    arrow_stop = True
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

    def draw_focus(self, painter: QPainter) -> None:
        focus_ring(painter, Area.of(self), px(14))

    def choose(self, chosen: bool) -> None:
        if chosen != self._chosen or not self.isCheckable():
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
        Pressable._last_press = event.globalPosition()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # Left to itself, Qt would paint the piece once more before it told anybody of the click.
        if event.button() == Qt.MouseButton.LeftButton:
            hit = self.isDown() and self.hitButton(event.position().toPoint())
            self.setDown(False)
            super().mouseReleaseEvent(event)
            event.accept()
            if hit:
                self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Qt calls two quick taps of a finger a double click, however far apart they are.
        apart = (event.globalPosition() - Pressable._last_press).manhattanLength()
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


class Overlay(Painted):
    """A place on its parent's drawing. Qt paints it only while it has a focus ring to show."""

    def __init__(self, parent: Painted) -> None:
        super().__init__(parent)  # type: ignore[call-arg]
        self._beneath = parent
        cast(QWidget, self).setUpdatesEnabled(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        cast(QWidget, self).setUpdatesEnabled(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        cast(QWidget, self).setUpdatesEnabled(False)
        cast(QWidget, self._beneath).update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._beneath.redraw()

    def leaveEvent(self, event: QEvent) -> None:
        self._beneath.redraw()


def keep_count(widgets: list[W], count: int, make: Callable[[int], W]) -> list[W]:
    """Show the first `count` of a pool of widgets, making more as they are needed."""
    while len(widgets) < count:
        widgets.append(make(len(widgets)))
    for index, widget in enumerate(widgets):
        widget.setVisible(index < count)
    return widgets[:count]
