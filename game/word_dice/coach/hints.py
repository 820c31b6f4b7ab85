"""The word that hints give away step by step: its length, its first letter, then all of it."""

from game.word_dice.laying import Throw
from game.word_dice.solver import Find, best_word


def hint_word(throw: Throw) -> Find | None:
    """An everyday word if there is one, as a first letter is no help towards an unknown word."""
    return best_word(throw, everyday=True) or best_word(throw)
