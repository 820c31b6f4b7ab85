"""A table of all play, and the words that its throw held."""

from functools import partial

from PySide6.QtCore import QObject

from game.core.match import Match
from game.host.scripts import Script
from game.word_dice.events import Event
from game.word_dice.hindsight import Hindsight, look_back
from game.word_dice.host.all_play.bot_seat import AllPlayBot
from game.word_dice.host.all_play.host import AllPlayHost
from game.word_dice.host.all_play.views import AllPlayView
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice
from ui.controllers.services import Services
from ui.controllers.word_dice.dice_table import DiceController


class AllPlayController(DiceController[AllPlayView]):
    bot = AllPlayBot()

    def __init__(
        self,
        parent: QObject,
        match: Match[WordDice, Event],
        services: Services,
        script: Script,
        stored: bytes = b"",
    ) -> None:
        host = AllPlayHost(match, script, stored, services.store.family_words)
        super().__init__(parent, host, services)
        # For each language that the throw was played in. None while it is being worked out.
        self._held: dict[Throw, Hindsight | None] = {}
        self.changed.connect(self._look_back)

    @property
    def hindsights(self) -> tuple[Hindsight, ...]:
        return tuple(filter(None, self._held.values()))

    def _look_back(self) -> None:
        """It starts with the reveal, so as to be ready at its end."""
        throws = {answer.turn.throw for answer in self.view(None).answers}
        self._held = {throw: found for throw, found in self._held.items() if throw in throws}
        for throw in throws.difference(self._held):
            if not throw.other:
                self._held[throw] = None
                job = partial(look_back, throw, self._referees.of(throw), ())
                self.services.worker.run(self, job, self._looked_back)

    def _looked_back(self, found: Hindsight) -> None:
        if found.throw in self._held:
            self._held[found.throw] = found
            self.changed.emit()
