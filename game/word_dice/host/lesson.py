"""The script of the guided first game.

It needs Polish dice for the ogonek, so its other words are the same in Polish and English.
"""

from typing import Final

from game.core.match import Match
from game.core.players import Helps, Player
from game.host.lesson import LessonStep
from game.host.scripts import Script
from game.word_dice.dice import REROLL
from game.word_dice.events import Event, Options, Reroll, Roll
from game.word_dice.host.intents import CheckWord, ChooseDie, EndTurn, RerollDie
from game.word_dice.host.views import DiceView
from game.word_dice.rules import WORD_DICE, WordDice

_FIRST: Final = "PGRKTCAO*?"
QUESTION_MARK: Final = _FIRST.index(REROLL)
SPARE_DIE: Final = _FIRST.index("T")


def lesson_match(name: str) -> Match[WordDice, Event]:
    return Match(WORD_DICE, [Player(name, helps=Helps(no_clock=True))], Options("pl"), "lesson")


def _word(word: str) -> LessonStep[DiceView]:
    return LessonStep(
        lambda view: view.attempt.counts(word),
        [CheckWord()],
        lambda view: view.attempt.word == word,
    )


SCRIPT: Final = Script((Roll(tuple(_FIRST)), Reroll(SPARE_DIE, "W"), Roll(tuple("ZBLKWRAO~@"))))
GUARDED: Final = (CheckWord, ChooseDie, RerollDie, EndTurn)
STEPS: Final[tuple[LessonStep[DiceView], ...]] = (
    LessonStep(lambda view: view.throws == 1),
    _word("park"),
    LessonStep(lambda view: view.rerolls, [ChooseDie(QUESTION_MARK), RerollDie(SPARE_DIE)]),
    _word("gram"),
    _word("program"),
    LessonStep(lambda view: len(view.turns) == 1, [EndTurn()]),
    LessonStep(lambda view: view.throws == 2),
    _word("bąk"),
    _word("żółw"),
    LessonStep(lambda view: len(view.turns) == 2, [EndTurn()]),
    LessonStep(),
)
