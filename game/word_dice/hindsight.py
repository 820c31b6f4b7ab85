"""What a throw held. It would give the game away, so it is for after the turn."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Final

from msgspec import Struct

from game.word_dice.laying import Throw
from game.word_dice.solver import Find, word_index
from game.words.forms import noun_reading
from game.words.language import Language
from game.words.nouns import noun_list
from game.words.referee import Referee

SHOWN: Final = 3
# Of Enchant's suggestions, before the dice have ruled any out.
_SPELLINGS: Final = 20


class Hindsight(Struct, frozen=True):
    throw: Throw
    everyday: tuple[Find, ...]
    # Less common words that score at least as much.
    rare: tuple[Find, ...]
    # A word that was refused as unknown, and the nouns that it may have been meant for.
    misspelt: str = ""
    spellings: tuple[str, ...] = ()


def look_back(
    throw: Throw, referee: Referee, unknown: Sequence[str], *, played: str | None = None
) -> Hindsight:
    """The word that was `played` is not offered as a spelling: the player has found it since."""
    everyday = tuple(worth_listing(throw, SHOWN, everyday=True))
    rare = _best_rare(throw, everyday)
    # Each takes Enchant a tenth of a second or more.
    for word in reversed(unknown[-SHOWN:]):
        near = referee.suggestions(word, _SPELLINGS)
        spellings = [each for each in near if not throw.lay(each).missing][:SHOWN]
        if spellings and played not in spellings:
            return Hindsight(throw, everyday, rare, word, tuple(spellings))
    return Hindsight(throw, everyday, rare)


def worth_listing(throw: Throw, top: int, *, everyday: bool) -> list[Find]:
    """The best words, with only the best form of each."""
    finds = () if throw.other else word_index(throw.language).finds(throw, everyday)
    return list(islice(_one_form_each(finds, throw.language), top))


def _best_rare(throw: Throw, everyday: tuple[Find, ...]) -> tuple[Find, ...]:
    least = everyday[-1].points if len(everyday) == SHOWN else 0
    nouns = noun_list(throw.language)
    finds = () if throw.other else word_index(throw.language).finds(throw, everyday=False)
    as_good = takewhile(lambda find: find.points >= least, finds)
    rare = (find for find in as_good if not nouns.is_everyday(find.word))
    return tuple(islice(_one_form_each(rare, throw.language), SHOWN))


def _one_form_each(finds: Iterable[Find], language: Language) -> Iterator[Find]:
    lemmas = set()
    for find in finds:
        if (lemma := noun_reading(find.word, language).lemma) not in lemmas:
            lemmas.add(lemma)
            yield find


def warm_up(referee: Referee) -> bool:
    """Load all that a turn will need. Returns whether Enchant is there."""
    word_index(referee.language)
    return referee.has_speller
