"""The themes of Word Dice's course, and its puzzles set up and judged."""

from functools import partial
from typing import Final

from game.core.course import CoursePuzzle
from game.core.players import Player
from game.host.scripts import Goal
from game.word_dice.coach.examples import EXAMPLES
from game.word_dice.coach.habits import REROLLS
from game.word_dice.coach.technique import Technique
from game.word_dice.course import THEME_OF_HABIT, answered_on, position
from game.word_dice.dice import ANY_JOKER, REROLL
from game.word_dice.laying import Throw
from game.words.language import Language
from ui.i18n import tr
from ui.views.practice.outcome import Retry
from ui.views.practice.themes import CourseScreens, ThemeLook
from ui.views.word_dice.retries import judge_puzzle
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.word_dice.dice_row import draw_dice_row, prints_of
from ui.widgets.word_dice.faces import Print


def _themes(language: Language | None) -> dict[str, ThemeLook]:
    assert language is not None
    words = {
        Technique.PLURAL: (tr("Plurals"), tr("The best word is a plural.")),
        Technique.LONGER: (tr("Words in words"), tr("One word hides in another.")),
        Technique.TURNED: (tr("Turned dice"), tr("W is M, and Z is N.")),
        Technique.OGONEK: (tr("The ogonek"), tr("One die serves every accent.")),
        Technique.SPARE_JOKER: (tr("Leave the joker"), tr("The best word does without it.")),
        Technique.USE_JOKER: (tr("Use the joker"), tr("It fills the gap in a long word.")),
    }
    looks: dict[str, ThemeLook] = {}
    for theme, (name, tip) in words.items():
        shown = Technique.SHARED_OGONEK if theme is Technique.OGONEK else theme
        if example := EXAMPLES[language].get(shown):
            throw = Throw(tuple(example.faces), language)
            looks[theme] = ThemeLook(name, tip, _laid(throw, example.better))
    again = _row([Print(REROLL), Print(ANY_JOKER)])
    looks[REROLLS] = ThemeLook(tr("Use the ?"), tr("Throw a die again, then look."), again)
    return looks


def _laid(throw: Throw, word: str) -> Drawing:
    return _row(prints_of(throw, throw.lay(word)))


def _row(prints: list[Print]) -> Drawing:
    return lambda painter, area: draw_dice_row(painter, area, prints, area.h * 0.7)


def _puzzle(puzzle: CoursePuzzle, player: Player, language: Language | None) -> Retry:
    assert language is not None
    points = answered_on(puzzle, language).lay(puzzle.answer).score.total
    return Retry(
        partial(position, puzzle, player, language), judge_puzzle, goal=Goal(points, points)
    )


COURSE: Final = CourseScreens(_themes, THEME_OF_HABIT, _puzzle)
