"""What a written word is: its class, and the dictionary word that it is a form of."""

from enum import StrEnum
from typing import Final

from msgspec import Struct

from game.words.language import Language
from game.words.lexicon import PAGE_LETTERS, SEPARATOR, rows

# Marks an ending that makes a noun as the game wants it: kot and koty, but not kota.
COUNTS: Final = "!"
# Stands in a lemma for the row's stem.
STEM: Final = "~"


class WordClass(StrEnum):
    NOUN = "noun"
    VERB = "verb"
    ADJECTIVE = "adjective"
    ADVERB = "adverb"
    PRONOUN = "pronoun"
    NUMERAL = "numeral"
    PREPOSITION = "preposition"
    CONJUNCTION = "conjunction"
    DETERMINER = "determiner"
    PARTICLE = "particle"
    INTERJECTION = "interjection"
    NAME = "name"


class Reading(Struct, frozen=True):
    lemma: str
    word_class: WordClass


def likeliest_reading(word: str, language: Language) -> Reading | None:
    """Of a normalised word. The lemma is never a rude word."""
    return _likeliest(word, language, marks=("", COUNTS))


def noun_reading(word: str, language: Language) -> Reading:
    """The noun that a word on the noun list counts as: "says" is the plural of "say"."""
    return _likeliest(word, language, marks=(COUNTS,)) or Reading(word, WordClass.NOUN)


def plurals(lemma: str, language: Language) -> list[str]:
    """A noun's other forms that count, if they start as it does: koty, but not psy."""
    stems = (lemma[:letters] for letters in range(PAGE_LETTERS, len(lemma) + 1))
    forms = (
        stem + ending.removesuffix(COUNTS)
        for stem, short, _, endings, _ in rows(language, "forms", stems)
        if short.replace(STEM, stem) == lemma
        for ending in endings.split(SEPARATOR)
        if ending.endswith(COUNTS)
    )
    return [form for form in forms if form != lemma]


def _likeliest(word: str, language: Language, marks: tuple[str, ...]) -> Reading | None:
    stems = (word[:letters] for letters in range(PAGE_LETTERS, len(word) + 1))
    found = [
        (-int(commonness), lemma.replace(STEM, stem), WordClass(word_class))
        for stem, lemma, word_class, endings, commonness in rows(language, "forms", stems)
        if any(word.removeprefix(stem) + mark in endings.split(SEPARATOR) for mark in marks)
    ]
    return Reading(*min(found)[1:]) if found and word.isalpha() else None
