"""Word Dice's course. A position is ten faces, an answer is a word, and a theme is a habit."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from game.core.course import CoursePuzzle
from game.core.match import Match
from game.core.players import Player, with_clock
from game.word_dice import cup
from game.word_dice.coach.again import settled
from game.word_dice.coach.habits import NO_WORD, REROLLS, SHORT_WORDS
from game.word_dice.coach.technique import Technique
from game.word_dice.events import Event, Options, Roll
from game.word_dice.laying import Throw
from game.word_dice.rules import WORD_DICE, WordDice
from game.words.language import Language

THEMES: Final = (
    Technique.PLURAL,
    Technique.LONGER,
    Technique.TURNED,
    Technique.OGONEK,
    Technique.SPARE_JOKER,
    Technique.USE_JOKER,
    REROLLS,
)
THEME_OF_HABIT: Final[Mapping[str, str]] = {
    **{theme: theme for theme in THEMES},
    NO_WORD: Technique.LONGER,
    SHORT_WORDS: Technique.LONGER,
}


def position(puzzle: CoursePuzzle, player: Player, language: Language) -> Match[WordDice, Event]:
    solver = replace(with_clock(player, no_clock=True), words=None)
    match = Match(WORD_DICE, [solver], Options(language, penalty=0), puzzle.id)
    faces = tuple(puzzle.position)
    for event in [Roll(faces)] if puzzle.theme == REROLLS else settled(faces):
        match.play(event)
    return match


def answered_on(puzzle: CoursePuzzle, language: Language) -> Throw:
    """The dice that lay the answer: those of the puzzle, once a live `?` has been thrown again."""
    match = position(puzzle, Player("Player"), language)
    while (state := match.state).unspent:
        match.play(cup.reroll(state, state.dice, match.seed, min(state.unspent)))
    return state.throw_for(0)
