"""The one window. It shows the top of a stack of screens."""

import sys
from collections.abc import Callable
from typing import Final

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from ui import theme
from ui.theme import DRAWN_FOR, SMALLEST_WINDOW, look
from ui.views.screen import Screen
from ui.widgets.base import Canvas
from ui.widgets.bubble import Bubble
from ui.widgets.motion import skip_animations

# A guess: the frame's size is not known until the window shows.
_TITLE_BAR: Final = 40


def application() -> QApplication:
    # Each call into Qt must win the interpreter back from a busy worker, so make that quick.
    sys.setswitchinterval(0.0002)
    qt = QApplication(["kitchen-table"])
    qt.setApplicationName("Kitchen Table")
    qt.setStyle("Fusion")
    return qt


class Window(QWidget):
    # It was minimised, or another window came to the front.
    neglected = Signal()
    # A screen is about to write its words.
    filling = Signal()
    full_screen_wanted = Signal()
    full_screen_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        theme.load_fonts()
        self.screens: list[Screen] = []
        self.may_close: Callable[[], bool] = lambda: True
        self.setPalette(theme.palette())
        self.setWindowTitle("Kitchen Table")
        self.setMinimumSize(*SMALLEST_WINDOW)
        room = self.screen().availableSize()
        self.resize(QSize(*DRAWN_FOR).boundedTo(room - QSize(0, _TITLE_BAR)))

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show_screens(self, *screens: Screen) -> None:
        """Those that leave the stack are deleted, unless something keeps them."""
        before = self.screens
        if before:
            before[-1].left()
            skip_animations(before[-1])
            before[-1].hide()
        self.screens = list(screens)
        for screen in set(screens) - set(before):
            screen.filling.connect(self.filling)
        for screen in before:
            if screen not in screens:
                screen.filling.disconnect(self.filling)
                if not screen.kept:
                    screen.deleteLater()
        Bubble.of(self).dismiss()
        self._fit()
        self.top.show()
        self.top.entered()

    def push(self, screen: Screen) -> None:
        self.show_screens(*self.screens, screen)

    def pop(self) -> None:
        self.show_screens(*self.screens[:-1])

    def go_home(self) -> None:
        self.show_screens(self.screens[0])

    def restyle(self) -> None:
        """After a change of size, language or theme."""
        if self.screens:
            self._fit()
            Bubble.of(self).dismiss()

    def showEvent(self, event: QShowEvent) -> None:
        # Or Qt would put a focus ring on the first button.
        if self.screens and not self.focusWidget():
            self.top.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.neglected.emit()
        elif event.type() == QEvent.Type.WindowStateChange:
            (self.neglected if self.isMinimized() else self.full_screen_changed).emit()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 and not event.isAutoRepeat():
            self.full_screen_wanted.emit()
        elif self.focusWidget() is None or not self.focusWidget().isVisible():
            self.top.setFocus()
            self.top.keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())

    def _fit(self) -> None:
        look.scale = min(self.width() / DRAWN_FOR[0], self.height() / DRAWN_FOR[1])
        self.top.setGeometry(self.rect())
        self.top.refresh()
        # A piece whose size stays may still have to place its parts anew.
        for canvas in self.top.findChildren(Canvas):
            canvas.arrange()
        self.top.arrange()
