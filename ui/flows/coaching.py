"""The coach's review, and the exercises and puzzles that come of it. None of these is stored."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.core.exercise import Exercise
from game.core.match import Match
from ui.controllers.services import Services
from ui.controllers.table import unless_too_soon
from ui.flows.asides import Asides
from ui.i18n import day_in_words, tr
from ui.sound import Sound
from ui.views.games import GameKind
from ui.views.notice import Answer, Words
from ui.views.outcome import Outcome, OutcomeScreen, comparison
from ui.views.waiting import Waiting
from ui.window import Window

Prepare = Callable[[], Exercise[Any, Any]]


class Coaching:
    def __init__(self, window: Window, services: Services, asides: Asides) -> None:
        self._window, self._services, self._asides = window, services, asides
        self._done = Answer(lambda: tr("Done"), window.pop)

    def review(self, kind: GameKind, match: Match[Any, Any]) -> None:
        screen = self._asides.open(kind.coach(self._window, match, self._services.worker))
        screen.exercise_wanted.connect(partial(self._exercise, kind, len(match.players) == 1))

    def puzzle(self, kind: GameKind, otherwise: Answer) -> None:
        practice, today = self._services.store.practice, self._services.clock.today()
        due = practice.due_puzzles(kind.rules.name, today)
        if not due:
            self._asides.ask(
                lambda: tr("No puzzles today"),
                partial(_next_puzzle, practice.next_puzzle_day(kind.rules.name)),
                Answer(lambda: tr("OK"), self._window.pop),
                otherwise,
            )
            return
        match, start = due[0].match, len(due[0].match.events)

        def judged(outcome: Outcome, hinted: bool) -> None:
            practice.answer_puzzle(due[0].id, outcome.good and not hinted, today)
            more = Answer(
                lambda: tr("Next puzzle"),
                lambda: self._instead(lambda: self.puzzle(kind, otherwise)),
            )
            self._show(kind, outcome, [self._done, more] if len(due) > 1 else [self._done])

        def finished() -> None:
            hinted = bool(match.state.seating.hinted)
            self._window.pop()
            self._think(
                kind,
                partial(kind.judge_puzzle, match, start),
                lambda outcome: judged(outcome, hinted),
            )

        self._sit_down(kind, match, (), 1, finished, lambda: tr("Puzzle"))

    def _exercise(self, kind: GameKind, alone: bool, prepare: Prepare) -> None:
        def begin(exercise: Exercise[Any, Any]) -> None:
            def finished() -> None:
                self._window.pop()
                now = exercise.match.state.scores[0]
                again = Answer(
                    lambda: tr("Try again"),
                    lambda: self._instead(lambda: self._exercise(kind, alone, prepare)),
                )
                outcome = comparison(now, exercise.own_score, exercise.expert_score, alone=alone)
                more_to_find = now < exercise.expert_score
                self._show(
                    kind, outcome, [self._done, again] if more_to_find else [again, self._done]
                )

            deal, turns = exercise.deal, exercise.turns
            self._sit_down(kind, exercise.match, deal, turns, finished, lambda: tr("Another try"))

        self._think(kind, prepare, begin)

    def _sit_down(
        self,
        kind: GameKind,
        match: Match[Any, Any],
        deal: tuple[Any, ...],
        steps: int | None,
        finished: Callable[[], None],
        occasion: Words,
    ) -> None:
        table = kind.table(self._window, match, self._services, None)
        table.occasion = occasion
        game = table.controller
        game.fixed_deal, game.steps_left = list(deal), steps
        game.begin()
        game.finished.connect(finished)
        self._asides.furnish(kind, table)
        self._asides.open(table)

    def _think(self, kind: GameKind, job: Callable[[], Any], then: Callable[[Any], None]) -> None:
        waiting = self._asides.open(Waiting(self._window, kind.lid.ground))

        def done(result: object) -> None:
            if self._window.top is waiting:
                self._instead(lambda: then(result))

        self._services.worker.run(waiting, job, done)

    def _instead(self, show: Callable[[], None]) -> None:
        self._window.pop()
        show()

    def _show(self, kind: GameKind, outcome: Outcome, answers: list[Answer]) -> None:
        clock = self._services.clock
        steady = [Answer(answer.label, unless_too_soon(clock, answer.action)) for answer in answers]
        self._asides.open(OutcomeScreen(self._window, kind.lid.ground, outcome, steady))
        self._services.speaker.play(Sound.FANFARE if outcome.good else Sound.TIME_UP)


def _next_puzzle(day: date | None) -> str:
    if day:
        return tr("The next one comes back on {day}.").format(day=day_in_words(day))
    return tr("Finish a game. What you missed in it comes back here the next day.")
