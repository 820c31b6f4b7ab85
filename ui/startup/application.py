"""Qt's application object, set up as the game needs it."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtWidgets import QApplication

from resources import resource
from ui import theme

if TYPE_CHECKING:
    from PySide6.QtGui import QFileOpenEvent


class Application(QApplication):
    # macOS hands a double-clicked file over in an event, and not as an argument.
    file_opened = Signal(Path)

    def __init__(self) -> None:
        super().__init__(["kitchen-table", "-style", "fusion"])
        # macOS sends the command line as such events too, main.py included. Qt drops those that
        # it finds among its own arguments, but it would also obey any option among them.
        self._arguments = set(map(os.path.realpath, sys.argv))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FileOpen and (name := cast("QFileOpenEvent", event).file()):
            if os.path.realpath(name) in self._arguments:
                self._arguments.remove(os.path.realpath(name))
            else:
                self.file_opened.emit(Path(name))
        return super().event(event)

    def wear_icon(self) -> None:
        from PySide6.QtGui import QIcon

        icon = QIcon()
        for size in (16, 24, 32, 48, 64, 128):
            icon.addFile(str(resource("icon", f"icon-{size}.png")), QSize(size, size))
        self.setWindowIcon(icon)


def switch_interval() -> float:
    # Windows' Python waits whole milliseconds, rounded down, and with none the threads spin.
    return 0.0011 if sys.platform == "win32" else 0.0002


def application() -> Application:
    # Each call into Qt must win the interpreter back from a busy worker, so make that quick.
    sys.setswitchinterval(switch_interval())
    qt = Application()
    qt.setApplicationName("Kitchen Table")
    qt.setDesktopFileName("kitchen-table")
    theme.load_fonts()
    qt.setFont(theme.font(15))
    return qt
