"""The ways to a better word: what a word takes to find, and what a played word left unused."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.word_dice.dice import JOKERS, OGONEK, REROLL, TURNED, plain
from game.word_dice.laying import Laying, Throw
from game.word_dice.solver import Find, best_words
from game.words.forms import noun_reading, plurals
from game.words.nouns import noun_list

# How far down a throw's everyday words a tip is looked for.
_CONSIDERED: Final = 300


class Technique(StrEnum):
    """Those that start from the player's own word come first, as they are the easiest to see."""

    PLURAL = "plural"
    # A word with the player's own inside it: rain, trainer.
    LONGER = "longer"
    # No more letters, but no joker either.
    SPARE_JOKER = "spare-joker"
    # One ogonek die on two letters or more.
    SHARED_OGONEK = "shared-ogonek"
    OGONEK = "ogonek"
    TURNED = "turned"
    # Letters that are worth more than the bonus which a joker loses.
    USE_JOKER = "use-joker"


class Tip(Struct, frozen=True):
    """A word that beats the one played, by a technique that its points call for."""

    technique: Technique
    find: Find
    gain: int


def techniques(throw: Throw, word: str) -> list[Technique]:
    """What it takes to lay a word that counts, such as a puzzle's answer. Never LONGER.

    SPARE_JOKER means that a joker would have bought a longer everyday word, worth less.
    """
    laying = throw.lay(word)
    takes = {
        Technique.PLURAL: word in plurals(noun_reading(word, throw.language).lemma, throw.language),
        Technique.SPARE_JOKER: not laying.jokers and _joker_tempts(throw, laying),
        Technique.SHARED_OGONEK: laying.ogoneks > len(throw.showing(OGONEK)),
        Technique.OGONEK: laying.ogoneks > 0,
        Technique.TURNED: _needs_turning(throw, laying),
        Technique.USE_JOKER: laying.jokers > 0,
    }
    return [technique for technique, taken in takes.items() if taken]


def tips(throw: Throw, word: str | None) -> list[Tip]:
    """What the word could have grown into, and a technique that all the best words need.

    All are everyday words, but for the plural of the player's own. With no `word`, the gains
    leave the penalty out.
    """
    if throw.other:
        return []
    own = throw.lay(word or "")
    points = own.score.total if word else 0
    better = [throw.lay(find.word) for find in _everyday(throw) if find.points > points]
    found: dict[str, Tip] = {}

    def offer(technique: Technique, layings: Iterable[Laying]) -> None:
        best = max(layings, key=lambda laying: laying.score.total, default=None)
        if best and best.score.total > points:
            find = Find(best.word, best.score.total)
            found.setdefault(best.word, Tip(technique, find, find.points - points))

    offer(Technique.PLURAL, _plurals(throw, own.word))
    offer(Technique.LONGER, (new for new in better if word and word in new.word))
    best = [new for new in better if new.score.total == better[0].score.total]
    for technique, needs in _needs(throw, own).items():
        if all(map(needs, best)):
            offer(technique, best)
    return list(found.values())


def takes_more_letters(throw: Throw, word: str, points: int) -> bool:
    """Whether every everyday word for so many points is longer than that one."""
    return all(len(find.word) > len(word) for find in _everyday(throw) if find.points >= points)


def _needs(throw: Throw, own: Laying) -> dict[Technique, Callable[[Laying], object]]:
    word, ogonek_dice = own.word, len(throw.showing(OGONEK))
    return {
        Technique.SHARED_OGONEK: lambda new: new.ogoneks > ogonek_dice >= own.ogoneks,
        Technique.OGONEK: lambda new: new.ogoneks > own.ogoneks,
        Technique.SPARE_JOKER: lambda new: (
            own.jokers and not new.jokers and len(new.word) <= len(word)
        ),
        Technique.TURNED: lambda new: _needs_turning(throw, new) and not _needs_turning(throw, own),
        Technique.USE_JOKER: lambda new: (
            new.jokers and not own.jokers and len(new.word) > len(word)
        ),
    }


def _plurals(throw: Throw, word: str) -> list[Laying]:
    nouns = noun_list(throw.language)
    layings = (throw.lay(each) for each in plurals(word, throw.language))
    return [each for each in layings if not each.missing and each.word in nouns.offered]


def _joker_tempts(throw: Throw, laying: Laying) -> bool:
    return bool(throw.showing(*JOKERS)) and any(
        find.points < laying.score.total
        and len(find.word) > len(laying.word)
        and throw.lay(find.word).jokers
        for find in _everyday(throw)
    )


@lru_cache(maxsize=4)
def _everyday(throw: Throw) -> list[Find]:
    return best_words(throw, _CONSIDERED, everyday=True)


def _needs_turning(throw: Throw, laying: Laying) -> bool:
    """Not so if a joker could stand in for the turned die at no cost."""
    if not any(place.turned for place in laying.places):
        return False
    accents = bool(throw.showing(OGONEK))
    wanted = Counter(plain(letter) if accents else letter for letter in laying.word)
    faces = []
    for face in throw.faces:
        wanted[face.lower()] -= 1
        faces.append(REROLL if face.lower() in TURNED and wanted[face.lower()] < 0 else face)
    upright = replace(throw, faces=tuple(faces)).lay(laying.word)
    return bool(upright.missing) or upright.score.total < laying.score.total
