"""The one window. It shows the top of a stack of screens."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Final, ParamSpec

from PySide6.QtCore import QByteArray, QEvent, QEventLoop, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ui import theme
from ui.theme import DRAWN_FOR, SMALLEST_TARGET, SMALLEST_WINDOW, look
from ui.views.screen import Screen
from ui.widgets.controls.banner import Banner
from ui.widgets.controls.base import Canvas
from ui.widgets.controls.bubble import Bubble
from ui.widgets.controls.held_keys import HeldKeys
from ui.widgets.controls.screen_reader import announce
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import skip_animations
from ui.wording.keys import FULL_SCREEN, is_press_of

if TYPE_CHECKING:
    from PySide6.QtGui import (
        QCloseEvent,
        QDragEnterEvent,
        QDropEvent,
        QKeyEvent,
        QResizeEvent,
        QShowEvent,
    )

# A guess: the frame's size is not known until the window shows.
_TITLE_BAR: Final = 40
_FIRST_PAINT_MS: Final = 500
P = ParamSpec("P")


class Window(QWidget):
    # It was minimised, or another window came to the front.
    neglected = Signal()
    minimised = Signal(bool)
    # A screen is about to write its words.
    filling = Signal()
    full_screen_wanted = Signal()
    full_screen_changed = Signal()
    resized = Signal()
    file_dropped = Signal(Path)
    # From whichever screen is on top.
    meanings_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        theme.load_fonts()
        self.screens: list[Screen] = []
        self.may_close: Callable[[], bool] = lambda: True
        self._warning: Callable[[], str] | None = None
        self._was_minimised = False
        self.banner = Banner(self)
        self.strip: Canvas | None = None
        self._held_keys = HeldKeys(self)
        self.setAcceptDrops(True)
        self.setWindowTitle("Kitchen Table")
        self.setMinimumSize(*SMALLEST_WINDOW)
        self.resize(QSize(*DRAWN_FOR).boundedTo(self._room()))

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def restore(self, geometry: bytes) -> None:
        """The screen may have shrunk since, and Qt leaves too little of it for a title bar."""
        if not self.restoreGeometry(QByteArray(geometry)):
            return
        state, free = self.windowState(), self.screen().availableGeometry()
        # So that it is the size to come back to that is fitted.
        self.setWindowState(Qt.WindowState.WindowNoState)
        box = self.geometry()
        box.setSize(box.size().boundedTo(self._room()).expandedTo(self.minimumSize()))
        box.moveRight(min(box.right(), free.right()))
        box.moveTop(max(box.top(), free.top() + _TITLE_BAR))
        box.moveBottom(min(box.bottom(), free.bottom()))
        self.setGeometry(box)
        self.setWindowState(state)

    def show_screens(self, *screens: Screen) -> None:
        """Those that leave the stack are deleted."""
        before = self.screens
        if before:
            before[-1].left()
            skip_animations(before[-1])
            before[-1].hide()
        self.screens = list(screens)
        for screen in set(screens) - set(before):
            screen.filling.connect(self.filling)
            screen.meanings_wanted.connect(self.meanings_wanted)
        for screen in before:
            if screen not in screens:
                screen.filling.disconnect(self.filling)
                screen.deleteLater()
        Bubble.of(self).dismiss()
        self._fit()
        self.top.show()
        self.top.entered()

    def show_at_once(self) -> None:
        """Returns when the top screen is painted, or has had its chance. Input is held back."""
        loop = QEventLoop()
        self.top.painted.connect(loop.quit)
        QTimer.singleShot(_FIRST_PAINT_MS, loop, loop.quit)
        self.show()
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def push(self, screen: Screen) -> None:
        self.show_screens(*self.screens, screen)

    def pop(self) -> None:
        self.show_screens(*self.screens[:-1])

    def closing(self, then: Callable[P, object]) -> Callable[P, None]:
        """The same action, after the top screen has been taken away."""

        def act(*args: P.args, **keywords: P.kwargs) -> None:
            self.pop()
            then(*args, **keywords)

        return act

    def go_home(self) -> None:
        self.show_screens(self.screens[0])

    def warn(self, words: Callable[[], str] | None) -> None:
        """A line under every screen, for as long as it holds."""
        if words or self._warning:
            self._warning = words
            self.restyle()
            announce(self, self.banner.text())

    def show_strip(self, strip: Canvas | None) -> None:
        """A row of buttons under every screen, which shrinks to make room for it."""
        if strip is not self.strip:
            if self.strip:
                self.strip.hide()
            self.strip = strip
            self.restyle()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.file_dropped.emit(Path(url.toLocalFile()))

    def restyle(self) -> None:
        """After a change of size, language or theme."""
        if self.screens:
            self._fit()
            Bubble.of(self).dismiss()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._held_keys)
        # Or Qt would put a focus ring on the first button.
        if self.screens and not self.focusWidget():
            self.top.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()
        self.restyle()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.neglected.emit()
        elif event.type() == QEvent.Type.WindowStateChange:
            (self.neglected if self.isMinimized() else self.full_screen_changed).emit()
            if self.isMinimized() != self._was_minimised:
                self._was_minimised = self.isMinimized()
                skip_animations(self)
                self.minimised.emit(self._was_minimised)

    def focusNextPrevChild(self, next: bool) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_press_of(event, FULL_SCREEN):
            self.full_screen_wanted.emit()
        elif self.focusWidget() is None or not self.focusWidget().isVisible():
            self.top.setFocus()
            self.top.keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())

    def _room(self) -> QSize:
        return self.screen().availableSize() - QSize(0, _TITLE_BAR)

    def _fit(self) -> None:
        area = Area.of(self)
        area.bottom(max(24, self.height() // 24) if self._warning else 0).put(self.banner)
        if self.strip:
            area.bottom(max(SMALLEST_TARGET, self.height() // 12)).put(self.strip)
        look.size = area.w, area.h
        look.scale = min(area.w / DRAWN_FOR[0], area.h / DRAWN_FOR[1])
        area.put(self.top)
        self.top.refresh()
        self.banner.say(self._warning() if self._warning else "")
        self.banner.setVisible(self._warning is not None)
        # A piece whose size stays may still have to place its parts anew.
        for canvas in self.top.findChildren(Canvas):
            canvas.arrange()
        self.top.arrange()
        if self.strip:
            self.strip.arrange()
            self.strip.show()
