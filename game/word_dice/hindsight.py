"""What a throw held. It would give the game away, so it is for after the turn."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from game.word_dice.laying import Throw
from game.word_dice.solver import Find, best_words, word_index
from game.words.referee import Referee

SHOWN: Final = 3


class Hindsight(Struct, frozen=True):
    throw: Throw
    everyday: tuple[Find, ...]
    # Less common words that score at least as much.
    rare: tuple[Find, ...]
    # A word that was refused as unknown, and the nouns that it may have been meant for.
    misspelt: str = ""
    spellings: tuple[str, ...] = ()


def look_back(throw: Throw, referee: Referee, unknown: Sequence[str]) -> Hindsight:
    everyday = tuple(best_words(throw, SHOWN, everyday=True))
    rare = tuple(find for find in best_words(throw, 2 * SHOWN) if find not in everyday)[:SHOWN]
    # Each takes Enchant a tenth of a second or more.
    for word in reversed(unknown[-SHOWN:]):
        if spellings := referee.suggestions(word):
            return Hindsight(throw, everyday, rare, word, tuple(spellings))
    return Hindsight(throw, everyday, rare)


def warm_up(referee: Referee) -> bool:
    """Load all that a turn will need. Returns whether Enchant is there."""
    word_index(referee.language)
    return referee.has_speller
