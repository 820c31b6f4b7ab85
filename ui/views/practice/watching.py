"""Coach as I play: the coach follows a solo game, and breaks in after a real mistake."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from game.core.match import Match
from game.host.views import TableView
from ui.controllers.background_job import BackgroundJob
from ui.controllers.worker import Worker
from ui.i18n import tr
from ui.views.practice.review import Board
from ui.views.screen import TitledScreen
from ui.views.table.add_on import AddOn, P
from ui.views.table.table import Table
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.screen_reader import announce


class Mistake(NamedTuple):
    # The place among the events from which it is played again.
    event: int
    decision: Any
    board: Callable[[QWidget, Worker], Board]


class Watched(NamedTuple):
    # How many events have been judged. A turn is judged once it is whole.
    events: int
    mistake: Mistake | None = None


# Slow. It is told how many events were judged before.
Watch = Callable[[Match[Any, Any], int], Watched]


class Watching(QObject, AddOn):
    # A `Mistake`.
    noticed = Signal(object)

    def __init__(self, table: Table, watch: Watch) -> None:
        super().__init__(table)
        table.add_on = self
        self._table, self._match, self._watch = table, table.controller.match, watch
        self._judged = self._seen = len(self._match.events)
        self._thinking = BackgroundJob[Watched](self, table.controller.services.worker)
        self._thinking.changed.connect(self._tell)

    def change(self, page: P, view: TableView) -> P:
        return replace(page, subtitle=" · ".join(filter(None, [page.subtitle, tr("Coach")])))

    def refresh(self) -> None:
        if self._seen != len(self._match.events):
            self._seen = len(self._match.events)
            # What was erased is judged again.
            self._judged = since = min(self._judged, self._seen)
            match = self._match.copy()
            self._thinking.start(lambda _: self._watch(match, since))
        else:
            self._tell()

    def _tell(self) -> None:
        """It waits while another screen covers the table."""
        if (found := self._thinking.result) and self._table.isVisible():
            self._thinking.drop()
            self._judged = found.events
            if found.mistake:
                self.noticed.emit(found.mistake)


class MistakeScreen(TitledScreen):
    def __init__(self, window: QWidget, ground: str, worker: Worker, mistake: Mistake) -> None:
        super().__init__(window, ground)
        self._decision = mistake.decision
        self.board = mistake.board(self, worker)
        self.carry_on = Button(self, label=lambda: tr("Play on"), key="Esc")
        self.again = Button(self, kind=Kind.GOLD, label=lambda: tr("Try again"), key="Enter")
        self.board.meanings_wanted.connect(self.meanings_wanted)

    def entered(self) -> None:
        super().entered()
        announce(self, self.board.spoken())

    def fill(self) -> None:
        self.name(tr("Coach"), tr("There was a better move"))
        self.board.show_decision(self._decision)

    def arrange(self) -> None:
        self.board.put(self.body(), [self.carry_on, self.again])
