"""What the tables of all games share."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ui.controllers.table import TableController
from ui.i18n import tr
from ui.theme import px
from ui.views.screen import TitledScreen
from ui.widgets.area import Area
from ui.widgets.button import Button
from ui.widgets.seats import Seats


class Table(TitledScreen):
    pause_wanted = Signal()

    def __init__(self, window: QWidget, ground: str, controller: TableController[Any, Any]) -> None:
        super().__init__(window, ground)
        self.controller = controller
        controller.setParent(self)
        self.seats = Seats(self)
        self.pause = Button(self, self.pause_wanted.emit)
        self.corner.append(self.pause)
        controller.changed.connect(self.refresh)
        controller.interrupted.connect(self.pause_wanted)

    def entered(self) -> None:
        self.controller.resume()
        super().entered()

    def left(self) -> None:
        self.controller.pause()

    def fill(self) -> None:
        self.pause.say(tr("Pause"))

    def body(self) -> Area:
        area = super().body()
        area.left(max(px(250), 200), px(20)).put(self.seats)
        return area

    def escape(self) -> None:
        self.pause_wanted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.escape()
        else:
            super().keyPressEvent(event)
