"""What the recipes know of a language's words, before it is screened and written out."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache

from game.words.forms import WordClass
from game.words.language import Language
from game.words.rudeness import obscenities
from resources.recipes.words.word_lists import corrections, phrases

# A lemma and its class.
Headword = tuple[str, WordClass]


class Tone(IntEnum):
    CLEAN = 0
    # No matter for a hint to a child, though nobody would be told off for the word.
    DELICATE = 1
    RUDE = 2


@dataclass
class Sense:
    text: str
    tone: Tone = Tone.CLEAN
    glosses: dict[str, list[str]] = field(default_factory=dict)
    # Slang or a figure of speech, whose translations would mislead.
    informal: bool = False
    # Model-written, and so shown as it is.
    own: bool = False


@dataclass
class Paradigm:
    forms: set[str] = field(default_factory=set)
    # Those of a noun's forms that the game takes: singular and plural, in the nominative.
    nominatives: set[str] = field(default_factory=set)
    # In a million words.
    uses: float = 0.0


@dataclass
class Dictionary:
    paradigms: dict[Headword, Paradigm]
    # The usual one first.
    senses: dict[Headword, list[Sense]]
    # Lemmas that something other than their own senses shows to be unfit to volunteer.
    unfit: dict[Headword, Tone]
    # Common words on the noun list that are mostly meant as something else.
    mainly_not_nouns: set[str]


def tone_of(text: str, language: str) -> Tone:
    """Going by the text's own words. An obscenity in a definition doesn't make its word rude."""
    unfit = obscenities(language).search(text.lower()) or is_delicate(text, language)
    return Tone.DELICATE if unfit else Tone.CLEAN


def is_delicate(text: str, language: str) -> bool:
    return bool(_delicate(language).search(text.lower()))


@cache
def _delicate(language: str) -> re.Pattern[str]:
    return re.compile("|".join(sorted(corrections(language, "delicate-senses"))))


def correct(senses: dict[Headword, list[Sense]], language: Language) -> None:
    """Puts first the senses that the model-written lists name, supply or reword."""
    unmatched = []
    for word, phrase in phrases(language, "usual-senses").items():
        known = senses.get((word, WordClass.NOUN), [])
        known.sort(key=_lacks(phrase))
        if not known or phrase not in known[0].text:
            unmatched.append(word)
    for word, text in phrases(language, "own-senses").items():
        senses.setdefault((word, WordClass.NOUN), []).insert(0, Sense(text, own=True))
    for words, text in phrases(language, "plain-senses").items():
        for word in words.split():
            known = senses.setdefault((word, WordClass.NOUN), [])
            known[:1] = [replace(known[0], text=text, own=True) if known else Sense(text, own=True)]
    if unmatched:
        raise ValueError(f"no sense holds the phrase given for: {' '.join(unmatched)}")


def _lacks(phrase: str) -> Callable[[Sense], bool]:
    return lambda sense: phrase not in sense.text


def unique(words: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(words))
