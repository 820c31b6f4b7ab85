"""The one way in which any puzzle or mistake is played: think, sit down, and see how it went."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final

from game.core.match import Match
from game.host.scripts import Script
from game.storage.rows.puzzle_rows import id_of
from ui.controllers.table import unless_too_soon
from ui.flows.flow import Flow, Games
from ui.flows.pause import PauseFlow
from ui.i18n import tr
from ui.sound import Sound
from ui.views.game_screens import GameScreens
from ui.views.practice.outcome import Outcome, OutcomeScreen, Retry
from ui.views.practice.waiting import Waiting
from ui.views.table.table import Table
from ui.widgets.controls.action import Action, Words

# A setting: the steps of hint that were given for each position that is still unanswered.
_HINTS: Final = "puzzle-hints"
_HINTS_KEPT: Final = 200


@dataclass(frozen=True)
class Task:
    # Slow.
    retry: Callable[[], Retry]
    title: Words
    # Is told the position, and whether the first try was right with no hint. Returns a note.
    answered: Callable[[Match[Any, Any], bool], Words]
    # What comes after it, if anything does.
    onward: Callable[[], Action | None]


class Exercises(Flow):
    def __init__(self, games: Games) -> None:
        super().__init__(games)
        self.done = Action(lambda: tr("Done"), self._window.pop)

    def solve(self, screens: GameScreens, task: Task) -> None:
        def prepare() -> tuple[Retry, Match[Any, Any]]:
            retry = task.retry()
            return retry, retry.position()

        self.think(screens, prepare, lambda found: self._try(screens, task, *found))

    def leading(self, action: Action) -> Action:
        """An answer that takes the outcome away first."""
        return Action(action.words, self._window.closing(action.run))

    def sit_down(
        self,
        screens: GameScreens,
        match: Match[Any, Any],
        script: Script,
        finished: Callable[[], None],
        occasion: Words,
    ) -> Table:
        table = screens.table(self._window, match, self._services, script, b"")
        table.occasion = occasion
        table.controller.finished.connect(self._window.closing(finished))
        PauseFlow(self._window, self._questions).attach(screens, table)
        return self._questions.open(table)

    def think(
        self, screens: GameScreens, job: Callable[[], Any], then: Callable[[Any], None]
    ) -> None:
        waiting = self._questions.open(Waiting(self._window, screens.tile.ground))

        def done(result: object) -> None:
            if self._window.top is waiting:
                self._window.pop()
                then(result)

        self._services.worker.run(waiting, job, done)

    def show(
        self, screens: GameScreens, outcome: Outcome, answers: list[Action], *, quiet: bool = False
    ) -> None:
        clock = self._services.clock
        steady = [Action(answer.words, unless_too_soon(clock, answer.run)) for answer in answers]
        self._questions.open(OutcomeScreen(self._window, screens.tile.ground, outcome, steady))
        if not quiet:
            self._services.speaker.play(Sound.FANFARE if outcome.good else Sound.TIME_UP)

    def _try(
        self,
        screens: GameScreens,
        task: Task,
        retry: Retry,
        position: Match[Any, Any],
        first_note: Words | None = None,
    ) -> None:
        match, key = position.copy(), id_of(position)

        def judged(outcome: Outcome) -> None:
            hinted = key in self._hints()
            note = first_note or task.answered(position, outcome.good and not hinted)
            outcome = replace(outcome, note=note)
            if outcome.good and hinted:
                outcome = replace(outcome, title=lambda: tr("Found, with a hint"))
            elif outcome.good and first_note:
                outcome = replace(outcome, title=lambda: tr("Found, on another try"))
            if outcome.good or not outcome.unspoilt:
                close(outcome)
                return
            tell = Action(lambda: tr("Show the answer"), partial(close, outcome, quiet=True))
            again = partial(self._try, screens, task, retry, position, note)
            answers = tell, Action(lambda: tr("Try again"), again)
            self.show(screens, outcome.unspoilt, [*map(self.leading, answers)])

        def close(outcome: Outcome, *, quiet: bool = False) -> None:
            self._keep_hints(key, 0)
            onward = task.onward()
            answers = [self.done, self.leading(onward)] if onward else [self.done]
            self.show(screens, outcome, answers, quiet=quiet)

        def hint_given() -> None:
            if hint := hints.of(0):
                self._keep_hints(key, max(hint.step, self._hints().get(key, 0)))

        judge = partial(retry.judge, match, len(match.events))
        finished = partial(self.think, screens, judge, judged)
        script = Script((), 1, goal=retry.goal)
        hints = self.sit_down(screens, match, script, finished, task.title).controller.hints
        hints.changed.connect(hint_given)
        if steps := self._hints().get(key):
            hints.ask(0, steps)

    def _hints(self) -> dict[str, int]:
        return self._store.settings.get(_HINTS, dict[str, int](), dict[str, int])

    def _keep_hints(self, key: str, steps: int) -> None:
        kept = [each for each in (self._hints() | {key: steps}).items() if each[1] > 0]
        self._store.settings.set(_HINTS, dict(kept[-_HINTS_KEPT:]))
