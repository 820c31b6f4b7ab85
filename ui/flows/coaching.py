"""The coach's review, and the exercises that come of it. None of these is stored."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.core.exercise import Exercise
from game.core.match import Match
from game.host.scripts import Script
from ui.controllers.services import Services
from ui.flows.exercises import Exercises
from ui.flows.puzzles import Puzzles
from ui.flows.questions import Questions
from ui.i18n import tr
from ui.views.game_screens import GameScreens
from ui.views.practice.outcome import Outcome, Retry, comparison
from ui.window import Window

Prepare = Callable[[], Exercise[Any, Any]]


class Coaching:
    def __init__(self, window: Window, services: Services, questions: Questions) -> None:
        self._window, self._services, self._questions = window, services, questions
        self._exercises = Exercises(window, services, questions)
        self.puzzles = Puzzles(window, services, questions)

    def review(self, screens: GameScreens, match: Match[Any, Any]) -> None:
        screen = self._questions.open(
            screens.practice.coach(self._window, match, self._services.worker)
        )
        alone = len(match.arrivals) == 1

        def practise(habit: str, retries: Sequence[Retry]) -> None:
            """The player's own mistakes first, and then the course's puzzles on the same thing."""
            theme = screens.practice.course.theme_of_habit.get(habit)
            player, words = match.state.seating.players[screen.who], screen.word_language()
            course = partial(self.puzzles.on_theme, screens, theme, player, words)
            if retries:
                self._retry(screens, alone, retries, course=course if theme else None)
            else:
                course()

        screen.exercise_wanted.connect(partial(self._exercise, screens, alone))
        screen.retries_wanted.connect(partial(self._retry, screens, alone))
        screen.practice_wanted.connect(practise)

    def _retry(
        self,
        screens: GameScreens,
        alone: bool,
        retries: Sequence[Retry],
        at: int = 0,
        course: Callable[[], None] | None = None,
    ) -> None:
        retry, leading = retries[at], self._exercises.leading

        def judged(tried: Match[Any, Any], outcome: Outcome) -> None:
            answers = [self._exercises.done]
            if retry.rest and len(retries) == 1 and not (tried.state.finished or course):
                rest = partial(self._exercise, screens, alone, partial(_after, retry.rest, tried))
                answers.append(leading(lambda: tr("Play on"), rest))
            if at + 1 < len(retries):
                more = partial(self._retry, screens, alone, retries, at + 1, course)
                answers.append(leading(lambda: tr("Next puzzle"), more))
            elif course:
                answers.append(leading(lambda: tr("More like this"), course))
            if not outcome.good:
                again = partial(self._retry, screens, alone, retries, at, course)
                answers.append(leading(lambda: tr("Try again"), again))
            elif len(retries) == 1 and not course:
                answers.reverse()
            self._exercises.show(screens, outcome, answers)

        def occasion() -> str:
            place = tr("Puzzle {number} of {count}").format(number=at + 1, count=len(retries))
            return place if len(retries) > 1 else tr("Another try")

        self._exercises.one_turn(screens, retry, occasion, judged)

    def _exercise(self, screens: GameScreens, alone: bool, prepare: Prepare) -> None:
        def begin(exercise: Exercise[Any, Any]) -> None:
            def finished() -> None:
                self._window.pop()
                now = exercise.match.state.scores[0]
                again = self._exercises.leading(
                    lambda: tr("Try again"),
                    partial(self._exercise, screens, alone, prepare),
                )
                outcome = comparison(now, exercise.own_score, exercise.expert_score, alone=alone)
                more_to_find = now < exercise.expert_score
                self._exercises.show(
                    screens,
                    outcome,
                    [self._exercises.done, again]
                    if more_to_find
                    else [again, self._exercises.done],
                )

            script = Script(exercise.deal, exercise.turns)
            self._exercises.sit_down(
                screens, exercise.match, script, finished, lambda: tr("Another try")
            )

        self._exercises.think(screens, prepare, begin)


def _after(rest: Prepare, tried: Match[Any, Any]) -> Exercise[Any, Any]:
    """The rest of the deal, with the new turn played."""
    exercise = rest()
    for event in tried.events[len(exercise.match.events) :]:
        exercise.match.play(event)
    return exercise
