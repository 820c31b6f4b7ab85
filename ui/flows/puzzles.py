"""A game's course of puzzles, and the mistakes that come back from the family's games."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.match import Match
from game.core.players import Player
from game.host.scripts import Goal
from game.storage.practice import Puzzle
from game.words.language import Language
from ui.controllers.course import CourseController
from ui.controllers.services import Services
from ui.flows.exercises import Exercises
from ui.flows.questions import Questions
from ui.i18n import tr
from ui.views.game_screens import GameScreens
from ui.views.practice.course import CourseScreen, grade_name, solved_in_words
from ui.views.practice.outcome import Outcome, Retry
from ui.views.prompt import name_prompt
from ui.window import Window


class Puzzles:
    def __init__(self, window: Window, services: Services, questions: Questions) -> None:
        self._window, self._services, self._questions = window, services, questions
        self._exercises = Exercises(window, services, questions)

    def course(self, screens: GameScreens) -> CourseController:
        language, habits = (
            screens.practice.language(self._services),
            screens.practice.course.theme_of_habit,
        )
        return CourseController(self._services, screens.rules.name, language, habits)

    def open(self, screens: GameScreens) -> None:
        self._open(screens, self.course(screens))

    def on_theme(
        self, screens: GameScreens, theme: str | None, player: Player, language: Language | None
    ) -> None:
        """Straight to a puzzle, with the course behind it."""
        course = self.course(screens)
        if not player.bot:
            course.choose(player.name)
        course.language = language or course.language
        self._open(screens, course)
        self._solve(screens, course, theme if theme in course.progress().themes else None)

    def _open(self, screens: GameScreens, course: CourseController) -> None:
        screen = self._questions.open(CourseScreen(self._window, screens, course))
        screen.puzzle_wanted.connect(partial(self._solve, screens, course))
        screen.mistakes_wanted.connect(partial(self._mistakes, screens, course))
        screen.player_wanted.connect(partial(self._ask_who, course))

    def _solve(self, screens: GameScreens, course: CourseController, chosen: str | None) -> None:
        theme, exercises = chosen or course.next_theme(), self._exercises
        puzzle = course.progress().next_puzzle(theme)

        def name() -> str:
            return screens.practice.course.themes(course.language)[theme].name

        def judged(tried: Match[Any, Any], outcome: Outcome) -> None:
            hinted = bool(tried.state.seating.hinted)
            course.answer(puzzle, right=outcome.good and not hinted)
            progress = course.progress()

            def note() -> str:
                if puzzle in progress.solved:
                    return f"{name()} · {solved_in_words(progress, theme)}"
                if outcome.good:
                    return tr("It comes back later, to be solved without a hint.")
                return tr("This puzzle comes back later.")

            # A finished theme hands over to the others.
            stay = None if progress.solved.issuperset(progress.of_theme(theme)) else chosen
            more = exercises.leading(
                lambda: tr("Next puzzle"), partial(self._solve, screens, course, stay)
            )
            exercises.show(screens, replace(outcome, note=note), [exercises.done, more])

        retry = screens.practice.course.puzzle(puzzle, course.player, course.language)
        exercises.one_turn(screens, retry, lambda: f"{name()} · {grade_name(puzzle.grade)}", judged)

    def _mistakes(
        self, screens: GameScreens, course: CourseController, left: Sequence[Puzzle] = ()
    ) -> None:
        """Those that are due. If none is, those to come, which then still come on their day."""
        exercises = self._exercises
        left = left or course.mistakes(due=True) or course.mistakes(due=False)
        if not left:
            return
        puzzle, *rest = left

        def judged(tried: Match[Any, Any], outcome: Outcome) -> None:
            course.answer_mistake(puzzle, right=outcome.good and not tried.state.seating.hinted)
            more = exercises.leading(
                lambda: tr("Next puzzle"), partial(self._mistakes, screens, course, rest)
            )
            exercises.show(screens, outcome, [exercises.done, *[more] * bool(rest)])

        def begin(goal: Goal | None) -> None:
            retry = Retry(lambda: puzzle.match, screens.practice.judge_puzzle, goal=goal)
            exercises.one_turn(screens, retry, lambda: tr("Puzzle"), judged)

        exercises.think(screens, partial(screens.practice.puzzle_goal, puzzle.match), begin)

    def _ask_who(self, course: CourseController) -> None:
        def named(typed: str) -> None:
            course.introduce(typed)
            self._window.pop()

        def ask_name() -> None:
            self._questions.open(name_prompt(self._window, named))

        def choose(player: Player) -> None:
            course.choose(player.name)
            self._window.pop()

        if course.is_alone:
            ask_name()
            return
        label = (lambda: tr("Write your name")) if course.is_guest else lambda: tr("Someone new")
        newcomer = self._exercises.leading(label, ask_name)
        self._questions.pick_player(
            lambda: tr("Who is playing?"), course.players(), choose, newcomer
        )
