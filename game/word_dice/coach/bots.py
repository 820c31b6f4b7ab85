"""The computer players. They are given the dice on the table, and never the seed."""

from typing import Final

from msgspec.structs import replace

from game.core.chance import Chance
from game.core.players import Level
from game.word_dice import cup
from game.word_dice.coach.rerolls import outcomes, promises
from game.word_dice.dice import DiceSet
from game.word_dice.events import NoWord, Reroll, Word
from game.word_dice.laying import Throw
from game.word_dice.rules import WordDice
from game.word_dice.scoring import SHORTEST_WORD
from game.word_dice.solver import Find, any_everyday_word, best_word, best_words

# The length that easy looks for first is drawn from these for each throw.
_EASY_LENGTHS: Final = (3, 4, 4, 4, 5, 5)
# Medium plays any one of this many best everyday words.
_MEDIUM_CHOICE: Final = 20


def choose(
    throw: Throw, unspent: frozenset[int], dice: DiceSet, level: Level
) -> int | Word | NoWord:
    """The die to re-roll, or how to end the turn."""
    # Standing in for someone whose language has no list, it plays words of the dice's language.
    throw = replace(throw, other=False)
    # Throwing the ? itself again risks nothing.
    safe = min((die for die in unspent if outcomes(dice[die])), default=None)
    whim = Chance("".join(throw.faces), "a computer's whim")
    match level:
        case "easy":
            find = _childs_word(throw, whim)
            die = None if find else safe
        case "medium":
            find, die = _good_word(throw, whim), safe
        case "expert":
            find, die = best_word(throw), _best_reroll(throw, dice) if unspent else None
    if die is not None:
        return die
    return Word(find.word) if find else NoWord()


def next_event(state: WordDice, seed: str, level: Level) -> Reroll | Word | NoWord:
    """A computer's move on the dice that lie thrown, with the luck of any re-roll drawn."""
    assert state.throw is not None
    seat = state.awaited[0]
    unspent = state.unspent if seat == state.seat else frozenset()
    choice = choose(state.throw_for(seat), unspent, state.dice, level)
    if isinstance(choice, int):
        return cup.reroll(state, state.dice, seed, choice)
    return replace(choice, player=seat) if state.options.all_play else choice


def _childs_word(throw: Throw, whim: Chance) -> Find | None:
    wanted = whim.choice(_EASY_LENGTHS)
    shorter, longer = (
        range(wanted, SHORTEST_WORD - 1, -1),
        range(wanted + 1, max(_EASY_LENGTHS) + 1),
    )
    finds = (any_everyday_word(throw, letters, whim) for letters in (*shorter, *longer))
    return next(filter(None, finds), None)


def _good_word(throw: Throw, whim: Chance) -> Find | None:
    finds = best_words(throw, _MEDIUM_CHOICE, everyday=True)
    return whim.choice(finds) if finds else None


def _best_reroll(throw: Throw, dice: DiceSet) -> int | None:
    """The die whose re-roll promises the most, if that beats the dice as they lie."""
    promise = promises(throw, dice)
    return max(promise, key=promise.__getitem__)
