"""What any table of Word Dice needs from outside its host: word lists, hints, a watch on sleep."""

from functools import partial
from typing import Final, TypeVar

from PySide6.QtCore import QObject

from game.host.intents import Intent, Pause
from game.word_dice.coach.hints import hint_for
from game.word_dice.hindsight import warm_up
from game.word_dice.host.dice_host import DiceHost
from game.word_dice.host.intents import Slept
from game.word_dice.host.views import DiceView
from game.word_dice.rules import Turn
from game.word_dice.solver import Find
from game.words.referee import Referee
from ui.controllers.services import Services
from ui.controllers.table import TableController

# A tick this late means that the laptop slept or the program was stopped.
LONGEST_TICK: Final = 2.0

V = TypeVar("V", bound=DiceView)


class DiceController(TableController[V]):
    # The length, the first letter, the word.
    hint_steps = 3

    def __init__(self, parent: QObject, host: DiceHost[V], services: Services) -> None:
        super().__init__(parent, host, services)
        self._referees = host.referees
        self._last_seen = (0.0, 0.0)
        for language in {host.state.throw_for(s).language for s in host.state.seating.present}:
            services.worker.run(self, partial(warm_up, Referee(language)))

    @staticmethod
    def find_hint(view: V) -> Find | None:
        return hint_for(view.throw, view.player.helps)

    def keeps(self, turn: Turn) -> bool:
        """Whether its word is one of the family's."""
        return turn.word in self.services.store.family_words(turn.throw.language)

    def keep(self, turn: Turn) -> None:
        """Or, pressed again, give it up."""
        if turn.word and turn.can_be_kept:
            words = self.services.store.family_words(turn.throw.language)
            (words.remove if self.keeps(turn) else words.add)(turn.word)
            self.changed.emit()

    def _send(self, seat: int | None, intent: Intent) -> None:
        clock = self.services.clock
        before, self._last_seen = self._last_seen, (clock.now(), clock.wall())
        away = max(now - then for now, then in zip(self._last_seen, before, strict=True))
        if away >= LONGEST_TICK and self._time_runs:
            super()._send(None, Slept())
            if not isinstance(intent, Pause):
                self.interrupted.emit()
        super()._send(seat, intent)

    @property
    def _time_runs(self) -> bool:
        view = self.view(None)
        return view.against_the_clock and not (view.paused or view.sand.settling)
