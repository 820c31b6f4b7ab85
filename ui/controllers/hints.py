"""Each seat's hints, given away a step at a time."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from game.host.intents import NoteHint
from game.host.views import TableView
from ui.controllers.worker import Worker
from ui.presenters.hints import Hint

H = TypeVar("H")


class Hints(QObject, Generic[H]):
    changed = Signal()
    # A seat, and the intent that puts its hint on record.
    given = Signal(int, object)

    def __init__(
        self,
        parent: QObject,
        worker: Worker,
        find: Callable[[Any], H],
        view: Callable[[int | None], TableView],
    ) -> None:
        super().__init__(parent)
        self._worker, self._find, self._view = worker, find, view
        self._asked: dict[int, Hashable] = {}
        # By seat, with the position that it is for.
        self._found: dict[int | None, tuple[Hashable, Hint[H]]] = {}

    def of(self, seat: int | None) -> Hint[H] | None:
        """None until the answer is there."""
        found = self._found.get(seat)
        return found[1] if found and found[0] == self._view(seat).position else None

    def ask(self, seat: int, step: int = 1) -> None:
        """`step` is where a first hint begins."""
        view = self._view(seat)
        if hint := self.of(seat):
            self._found[seat] = view.position, Hint(hint.answer, hint.step + 1)
            self.changed.emit()
        elif self._asked.get(seat) != view.position:
            self._asked[seat] = view.position
            take = partial(self._take, seat, view.position, step)
            self._worker.run(self, partial(self._find, view), take)

    def _take(self, seat: int, position: Hashable, step: int, answer: H) -> None:
        self._asked.pop(seat, None)
        if position == self._view(seat).position:
            self._found[seat] = position, Hint(answer, step)
            self.given.emit(seat, NoteHint())
            self.changed.emit()
