"""Throws and games for the coach to look at."""

from game.core.chance import Chance
from game.core.players import Player
from game.word_dice import cup
from game.word_dice.coach.bots import next_event
from game.word_dice.dice import bundled_dice
from game.word_dice.events import NoWord, Roll, Word, dice_of
from game.word_dice.laying import Throw
from tests.game.table import SEED, word_dice


def throws(language, count):
    chance, dice = Chance(SEED, "throws"), bundled_dice(language)
    return [Throw(tuple(chance.choice(sides) for sides in dice), language) for _ in range(count)]


def bots_game(level, seed=SEED, **options):
    """A person's solo game, played as a computer of that level would."""
    match = word_dice([Player("Ola")], seed, **options)
    while not match.state.finished:
        match.play(cup.roll(match.state, dice_of(match.options), seed))
        while match.state.throw:
            match.play(next_event(match.state, seed, level))
    return match


def turn(match, faces, word):
    match.play(Roll(tuple(faces)))
    match.play(Word(word) if word else NoWord())
    return match
