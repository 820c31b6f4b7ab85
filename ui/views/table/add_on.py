"""What a lesson or a replay adds to a table. A free game has this one, which adds nothing."""

from collections.abc import Hashable
from typing import TypeVar

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from game.host.views import TableView
from ui.presenters.page import Page

P = TypeVar("P", bound=Page)


class AddOn:
    # Whether people play at the table, and so can pause it.
    plays = True
    # The table finds a place for each.
    beside_seats: QWidget | None = None
    controls: QWidget | None = None
    remark: QWidget | None = None

    def change(self, page: P, view: TableView) -> P:
        """Each of the table's pages passes through here."""
        return page

    def refresh(self) -> None:
        """The table has been filled and arranged."""

    def step(self) -> Hashable:
        return None

    def target(self) -> QWidget | None:
        """What should have the keyboard, if not the table's own next piece."""
        return None

    def key(self, event: QKeyEvent) -> bool:
        """Whether the key was its own."""
        return False
