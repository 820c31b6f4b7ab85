"""A table of Word Dice in printed turns, and the words that its last throw held."""

from functools import partial

from PySide6.QtCore import QObject

from game.core.match import Match
from game.host.intents import Intent
from game.host.scripts import Script
from game.word_dice.events import Event
from game.word_dice.hindsight import Hindsight, look_back
from game.word_dice.host.bot_seat import WordDiceBot
from game.word_dice.host.host import WordDiceHost
from game.word_dice.host.intents import PassCup
from game.word_dice.host.snapshot import Phase
from game.word_dice.host.views import WordDiceView
from game.word_dice.rules import WordDice
from game.words.referee import Verdict
from ui.controllers.services import Services
from ui.controllers.word_dice.dice_table import DiceController


class WordDiceController(DiceController[WordDiceView]):
    bot = WordDiceBot()

    def __init__(
        self,
        parent: QObject,
        match: Match[WordDice, Event],
        services: Services,
        script: Script,
        stored: bytes = b"",
    ) -> None:
        host = WordDiceHost(match, script, stored, services.store.family_words)
        super().__init__(parent, host, services)
        self._hindsight: Hindsight | None = None
        # How many turns there were when the score on show was made.
        self._scored = 0
        self._lingering = False
        self.changed.connect(self._look_back)

    @property
    def hindsights(self) -> tuple[Hindsight, ...]:
        return (self._hindsight,) if self._hindsight else ()

    def linger(self) -> None:
        """People are busy with the score on show, so a computer leaves the cup to them."""
        self._lingering = True

    def _send(self, seat: int | None, intent: Intent) -> None:
        if self._lingering and isinstance(intent, PassCup) and self.view(None).is_bot(seat):
            return
        super()._send(seat, intent)

    def _look_back(self) -> None:
        view = self.shown
        scored = len(view.turns) if view.phase is Phase.SCORED else 0
        if scored == self._scored:
            return
        self._scored, self._hindsight, self._lingering = scored, None, False
        if scored and not view.throw.other:
            unknown = [each.word for each in view.attempt.tried if each.verdict is Verdict.UNKNOWN]
            played = view.turns[-1].word
            misspelt = [word for word in unknown if word != played]
            job = partial(
                look_back, view.throw, self._referees.of(view.throw), misspelt, played=played
            )
            self.services.worker.run(self, job, partial(self._looked_back, scored))

    def _looked_back(self, scored: int, hindsight: Hindsight) -> None:
        if scored == self._scored:
            self._hindsight = hindsight
            self.changed.emit()
