"""The controls that step a table through a stored game, and what the coach says of each move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from game.host.intents import ShowMove
from game.host.replay import Replay
from game.host.views import TableView
from ui.controllers.background_job import BackgroundJob
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.table.add_on import AddOn, P
from ui.views.table.table import Table
from ui.widgets.controls.action import Words
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.screen_reader import announce
from ui.widgets.controls.scrubber import Scrubber
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import Style


class ReplayBar(Canvas, AddOn):
    result_wanted = Signal()
    plays = False
    remark: Label

    def __init__(
        self,
        table: Table,
        replay: Replay[Any, Any, Any],
        judge: Callable[[int], Words],
        *,
        has_result: bool,
    ) -> None:
        """`judge` says, slowly, what the last of so many events lost."""
        super().__init__(table)
        self._game, self.replay = table.controller, replay
        self._judge, self._has_result = judge, has_result
        table.add_on, self._game.leader = self, replay
        self.controls, self.remark = self, Label(table, Style(18, Weight.BOLD, "gold_text"))
        self.earlier = Button(self, lambda: self.go_to(replay.at - 1), icon="back")
        self.track = Scrubber(self)
        self.later = Button(self, self._next, Kind.GOLD, "next")
        self.earlier.repeats = True
        self.track.setMaximum(replay.moves - 1)
        self.track.valueChanged.connect(self.go_to)
        self._judged: int | None = None
        self._thinking = BackgroundJob[Words](self, self._game.services.worker)
        self._thinking.changed.connect(self._tell)

    def go_to(self, move: int) -> None:
        if move != self.replay.at:
            self._game.act(None, ShowMove(move))

    def change(self, page: P, view: TableView) -> P:
        narrated: P = self._game.narrate(page, view)
        return replace(narrated, subtitle=self._place())

    def _place(self) -> str:
        return tr("Move {move} of {moves}").format(move=self.replay.at + 1, moves=self.replay.moves)

    def refresh(self) -> None:
        move, last = self.replay.at, self.replay.at == self.replay.moves - 1
        self.earlier.say("", spoken=tr("Previous move"))
        self.earlier.setEnabled(move > 0)
        self.later.icon_name = "flag" if last else "next"
        self.later.repeats = not last
        self.later.say("", spoken=tr("See the result") if last else tr("Next move"))
        self.later.setEnabled(not last or self._has_result)
        self.track.setAccessibleName(self._place())
        self.track.setValue(move)
        if move != self._judged:
            self._judged, job = move, partial(self._judge, len(self._game.match.events))
            self._thinking.start(lambda _: job())
        self.remark.say((self._thinking.result or str)())

    def key(self, event: QKeyEvent) -> bool:
        moves: dict[int, int] = {
            Qt.Key.Key_Left: self.replay.at - 1,
            Qt.Key.Key_Right: self.replay.at + 1,
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: self.replay.moves,
        }
        if event.key() in moves:
            self.go_to(moves[event.key()])
        return event.key() in moves

    def arrange(self) -> None:
        area = Area.of(self)
        area.left(target(60), px(4)).put(self.earlier)
        area.right(target(80), px(4)).put(self.later)
        area.put(self.track)

    def _tell(self) -> None:
        self.refresh()
        if self.remark.text() and self.isVisible():
            announce(self, self.remark.text())

    def _next(self) -> None:
        if self.replay.at == self.replay.moves - 1:
            self.result_wanted.emit()
        else:
            self.go_to(self.replay.at + 1)
