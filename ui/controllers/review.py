"""Steps a table through a game, move by move."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject

from ui.controllers.table import Moment, TableController


class ReviewController(QObject):
    def __init__(self, game: TableController[Any, Any], moments: Sequence[Moment]) -> None:
        super().__init__(game)
        self._game, self._moments = game, moments
        self._events = list(game.match.events)
        self.move = 0
        game.reviewing = True

    @property
    def moves(self) -> int:
        return len(self._moments)

    def go_to(self, move: int) -> None:
        self.move = max(0, min(move, self.moves - 1))
        match, moment = self._game.match, self._moments[self.move]
        if moment.events < len(match.events):
            match.rewind(moment.events)
        for event in self._events[len(match.events) : moment.events]:
            match.play(event)
        self._game.restore(moment)
