"""What any table of Word Dice needs from outside its host: word lists, hints, a watch on sleep."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, ClassVar, Final, TypeVar

from PySide6.QtCore import QObject

from game.core.match import Match
from game.host.effects import Refused
from game.host.intents import Intent, Pause
from game.host.scripts import Script
from game.storage.family_words import FamilyWords
from game.word_dice.coach.hints import hint_for
from game.word_dice.events import Event
from game.word_dice.hindsight import Hindsight, warm_up
from game.word_dice.host.dice_host import DiceHost
from game.word_dice.host.effects import DiceFault
from game.word_dice.host.intents import Slept
from game.word_dice.host.views import DiceView
from game.word_dice.rules import Turn, WordDice
from game.word_dice.solver import Find
from game.words.referee import Referee
from ui.controllers.services import Services
from ui.controllers.table import TableController
from ui.presenters.page import Surface
from ui.presenters.word_dice.calls import calls
from ui.presenters.word_dice.page import DicePage, KeepWord
from ui.presenters.word_dice.present import present
from ui.presenters.word_dice.replay import narrate
from ui.wording.word_dice import rack_fault

# A tick this late means that the laptop slept or the program was stopped.
LONGEST_TICK: Final = 2.0

V = TypeVar("V", bound=DiceView)


class DiceController(TableController[V]):
    host_kind: ClassVar[type[DiceHost[Any]]]
    narrate = staticmethod(narrate)
    calls = staticmethod(calls)

    def __init__(
        self,
        parent: QObject,
        match: Match[WordDice, Event],
        services: Services,
        script: Script,
        stored: bytes = b"",
    ) -> None:
        host = self.host_kind(match, script, stored, services.store.family_words)
        super().__init__(parent, host, services)
        self._referees = host.referees
        self._last_seen = (0.0, 0.0)
        # What the throw on show held. None while it is being worked out.
        self._held: dict[Hashable, Hindsight | None] = {}
        self.changed.connect(self._look_back)
        for language in {host.state.throw_for(s).language for s in host.state.seating.present}:
            services.worker.run(self, partial(warm_up, Referee(language)))

    @staticmethod
    def find_hint(view: V) -> Find | None:
        return hint_for(view.throw, view.player)

    def hindsight_jobs(self) -> dict[Hashable, Callable[[], Hindsight]]:
        """Slow jobs for the throw on show. Each is done once, for as long as its key stays."""
        raise NotImplementedError

    def page(self, view: V, language: str | None, surface: Surface, opened: str = "") -> DicePage:
        hint, held = self.hints.of(view.seat), tuple(filter(None, self._held.values()))
        return present(view, language, surface, hint, opened, held, self._keeps)

    def refusal(self, refused: Refused) -> str:
        return rack_fault(refused.reason) if isinstance(refused.reason, DiceFault) else ""

    def act(self, seat: int | None, intent: Intent) -> None:
        if isinstance(intent, KeepWord) and (word := intent.turn.word):
            words = self._family(intent.turn)
            (words.remove if word in words else words.add)(word)
            self.changed.emit()
        else:
            super().act(seat, intent)

    def _look_back(self) -> None:
        jobs, before = self.hindsight_jobs(), self._held
        self._held = {key: before.get(key) for key in jobs}
        for key in jobs.keys() - before.keys():
            self.services.worker.run(self, jobs[key], partial(self._looked_back, key))

    def _looked_back(self, key: Hashable, found: Hindsight) -> None:
        if key in self._held:
            self._held[key] = found
            self.changed.emit()

    def _keeps(self, turn: Turn) -> bool:
        return turn.word in self._family(turn)

    def _family(self, turn: Turn) -> FamilyWords:
        return self.services.store.family_words(turn.throw.language)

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
