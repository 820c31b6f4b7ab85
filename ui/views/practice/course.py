"""A game's course: its themes, how far one person has come in each, and what to solve next."""

from functools import partial
from math import ceil
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game.core.course import GRADES, CoursePuzzle
from game.practice.progress import Progress
from ui.controllers.course import CourseController
from ui.i18n import tr
from ui.theme import Weight, px, target
from ui.views.game_screens import GameScreens
from ui.views.screen import TitledScreen
from ui.widgets.controls.action import Action
from ui.widgets.controls.base import Label, Pool
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.picture import Picture
from ui.widgets.controls.theme_card import PuzzleState, ThemeCard
from ui.widgets.drawing.area import put_each
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.table.avatar import avatar_picture

_ROWS: Final = 2


def grade_name(grade: int) -> str:
    return (tr("Easy", "a puzzle"), tr("Harder", "a puzzle"), tr("Hardest", "a puzzle"))[grade - 1]


def solved_in_words(progress: Progress, theme: str | None = None) -> str:
    puzzles = progress.of_theme(theme) if theme else progress.puzzles
    solved = len(progress.solved.intersection(puzzles))
    return tr("Solved: {solved} of {count}").format(solved=solved, count=len(puzzles))


class CourseScreen(TitledScreen):
    # A theme, or None for whichever fits.
    puzzle_wanted = Signal(object)

    def __init__(self, window: QWidget, screens: GameScreens, course: CourseController) -> None:
        super().__init__(window, screens.tile.ground)
        self._screens, self._course = screens, course
        self._avatar = Picture(self, avatar_picture(course.player))
        self._name = Label(self, Style(26, Weight.BLACK, align="centre"))
        self._solved = Label(self, Style(19, Weight.BOLD, "gold_text", "centre"))
        self._why = Label(self, Style(17, tone="soft_paper", align="centre"))
        self.play = Button(self, lambda: self.puzzle_wanted.emit(None), Kind.GOLD)
        self.cards = Pool(lambda _: ThemeCard(self))

    def fill(self) -> None:
        course, progress = self._course, self._course.progress()
        looks, weak = self._screens.practice.course.themes(course.language), course.weak_theme()
        suggested = progress.next_theme(weak)
        self.name(tr("Puzzles"), self._screens.tile.title())
        done = len(progress.solved) == len(progress.puzzles)
        self._avatar.drawing = avatar_picture(course.player, crowned=done)
        self._name.say(course.player.name)
        self._solved.say(solved_in_words(progress))
        why = tr("Next: {theme} · {grade}")
        if suggested == course.costliest():
            why = tr("Next: {theme}, for the habits that cost you the most.")
        grade = grade_name(progress.next_puzzle(suggested).grade)
        why = why.format(theme=looks[suggested].name, grade=grade)
        self._why.say(tr("Every puzzle is solved. Well done!") if done else why)
        self.play.say(tr("Next puzzle") if progress.solved else tr("Start"), "Enter")
        for card, theme in self.cards.pair(progress.themes):
            name, tip, picture = looks[theme]
            run = partial(self.puzzle_wanted.emit, theme)
            card.show_action(Action(name, run, text=tip, ground=self.ground, picture=picture))
            card.setAccessibleDescription(f"{tip} {solved_in_words(progress, theme)}")
            card.show_progress(_squares(progress, theme), suggested=theme == suggested)

    def arrange(self) -> None:
        area, gap = self.body(), px(12)
        side = area.left(max(px(290), 240), px(18)).centred(h=px(440))
        side.bottom(target(60), px(6)).put(self.play)
        side.bottom(line_height(17, 3), px(6)).put(self._why)
        side.bottom(line_height(19)).put(self._solved)
        side.bottom(line_height(26), px(6)).put(self._name)
        side.centred(h=px(170)).put(self._avatar)
        across = ceil(len(self.cards) / _ROWS)
        width = area.columns(across, gap)[0].w
        for row, strip in enumerate(area.rows(_ROWS, gap)):
            cards = self.cards[row * across : (row + 1) * across]
            put_each(cards, strip.columns(len(cards), gap, width))


def _squares(progress: Progress, theme: str) -> list[list[PuzzleState]]:
    coming, puzzles = progress.next_puzzle(theme), progress.of_theme(theme)

    def square(puzzle: CoursePuzzle) -> PuzzleState:
        if puzzle in progress.solved:
            return PuzzleState.SOLVED
        return PuzzleState.NEXT if puzzle == coming else PuzzleState.FREE

    return [[square(puzzle) for puzzle in puzzles if puzzle.grade == grade] for grade in GRADES]
