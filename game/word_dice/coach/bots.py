"""The computer players. They are given the dice on the table, and never the seed."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.players import Level
from game.word_dice import cup
from game.word_dice.dice import REROLL, DiceSet
from game.word_dice.events import NoWord, Options, Reroll, Word, dice_of
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice
from game.word_dice.solver import Find, best_words, short_words

# The longest word that easy looks for is drawn from these for each throw.
_EASY_LENGTHS: Final = (3, 4, 4, 4, 5, 5)
# Medium plays any one of this many best everyday words.
_MEDIUM_CHOICE: Final = 6
_NO_WORD: Final = -Options().penalty


def choose(
    throw: Throw, unspent: frozenset[int], dice: DiceSet, level: Level
) -> int | Word | NoWord:
    """The die to re-roll, or how to end the turn."""
    if level == "expert":
        die = _best_reroll(throw, dice) if unspent else None
        finds = best_words(throw, 1)
    else:
        # As most people do, they only ever throw the ? itself again, which risks nothing.
        die = min((die for die in unspent if _outcomes(dice[die])), default=None)
        finds = _childs_words(throw) if level == "easy" else _good_words(throw)
        if level == "easy" and finds:
            die = None
    if die is not None:
        return die
    return Word(_whim(throw, "word").choice(finds).word) if finds else NoWord()


def next_event(state: WordDice, seed: str, level: Level) -> Reroll | Word | NoWord:
    """A computer's move on the dice that lie thrown, with the luck of any re-roll drawn."""
    assert state.throw is not None
    dice = dice_of(state.options)
    choice = choose(state.throw, state.unspent, dice, level)
    return cup.reroll(state, dice, seed, choice) if isinstance(choice, int) else choice


def _whim(throw: Throw, purpose: str) -> Chance:
    return Chance("".join(throw.faces), f"a computer's {purpose}")


def _childs_words(throw: Throw) -> list[Find]:
    finds = short_words(throw, _whim(throw, "length").choice(_EASY_LENGTHS))
    finds = finds or short_words(throw, max(_EASY_LENGTHS))
    longest = max((len(find.word) for find in finds), default=0)
    return [find for find in finds if len(find.word) == longest]


def _good_words(throw: Throw) -> list[Find]:
    return best_words(throw, _MEDIUM_CHOICE, everyday=True)


def _best_reroll(throw: Throw, dice: DiceSet) -> int | None:
    """The die whose re-roll promises the most, if that beats the dice as they lie."""
    known: dict[tuple[str, ...], int] = {}

    def points(die: int, face: str) -> int:
        faces = tuple(sorted((*throw.faces[:die], face, *throw.faces[die + 1 :])))
        if faces not in known:
            finds = best_words(replace(throw, faces=faces), 1)
            known[faces] = finds[0].points if finds else _NO_WORD
        return known[faces]

    promise = {
        die: fmean(points(die, face) for face in outcomes)
        for die, sides in enumerate(dice)
        if (outcomes := _outcomes(sides))
    }
    best = max(promise, key=promise.__getitem__, default=None)
    return best if best is not None and promise[best] > points(0, throw.faces[0]) else None


def _outcomes(sides: Sequence[str]) -> list[str]:
    """A die that comes up ? can be thrown again, until it shows something else."""
    return [face for face in sides if face != REROLL]
