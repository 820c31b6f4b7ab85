"""The script of the guided first game. Its first throw serves Polish and English alike."""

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
from game.words.language import Language

_FIRST: Final = "PGRKTCAO*?"
QUESTION_MARK: Final = _FIRST.index(REROLL)
SPARE_DIE: Final = _FIRST.index("T")
# The second throw, and two words that show what is peculiar to the language.
_SECOND: Final = {"pl": ("ZBLKWRAO~@", "bąk", "żółw"), "en": ("HCTSDLAO##", "yacht", "yachts")}
GUARDED: Final = (CheckWord, ChooseDie, RerollDie, EndTurn)


def lesson_match(name: str, language: Language) -> Match[WordDice, Event]:
    return Match(WORD_DICE, [Player(name, helps=Helps(no_clock=True))], Options(language), "lesson")


def _word(word: str) -> LessonStep[DiceView]:
    return LessonStep(
        lambda view: view.attempt.counts(word),
        [CheckWord()],
        lambda view: view.attempt.word == word,
    )


def script(language: Language) -> Script:
    return Script((Roll(tuple(_FIRST)), Reroll(SPARE_DIE, "W"), Roll(tuple(_SECOND[language][0]))))


def steps(language: Language) -> tuple[LessonStep[DiceView], ...]:
    return (
        LessonStep(lambda view: view.throws == 1),
        _word("park"),
        LessonStep(lambda view: view.rerolls, [ChooseDie(QUESTION_MARK), RerollDie(SPARE_DIE)]),
        _word("gram"),
        _word("program"),
        LessonStep(lambda view: len(view.turns) == 1, [EndTurn()]),
        LessonStep(lambda view: view.throws == 2),
        *map(_word, _SECOND[language][1:]),
        LessonStep(lambda view: len(view.turns) == 2, [EndTurn()]),
        LessonStep(),
    )
