"""Why a word that isn't on the noun list is refused, as a code and the facts to word it with."""

from enum import StrEnum

from msgspec import Struct

from game.words.forms import Reading, WordClass, likeliest_reading
from game.words.language import WORD_LANGUAGES, Language
from game.words.nouns import noun_list


class Objection(StrEnum):
    # Kotem is a form of kot. Its case isn't given, as half of such forms can be several.
    FORM_OF_NOUN = "form-of-noun"
    # Quickly is an adverb; went is a form of the verb go.
    OTHER_CLASS = "other-class"
    NAME = "name"
    # Niebieganie, whose lemma is given as bieganie.
    NEGATED_GERUND = "negated-gerund"


class Reason(Struct, frozen=True):
    why: Objection
    # The word itself, unless it is a form of another. A name has its capital.
    lemma: str
    word_class: WordClass


def reason(word: str, language: Language) -> Reason | None:
    """For a normalised word. None if it counts, or if the tables have nothing to say."""
    nouns = noun_list(language)
    if word in nouns:
        return None
    if reading := likeliest_reading(word, language):
        if reading == Reading(word, WordClass.NOUN):
            return None  # A noun too short to play.
        why = {WordClass.NOUN: Objection.FORM_OF_NOUN, WordClass.NAME: Objection.NAME}
        return Reason(
            why.get(reading.word_class, Objection.OTHER_CLASS), reading.lemma, reading.word_class
        )
    pattern = WORD_LANGUAGES[language].negated_gerund
    negated = pattern.fullmatch(word) if pattern else None
    if negated and negated[1] in nouns and not nouns.is_blocked(negated[1]):
        return Reason(Objection.NEGATED_GERUND, negated[1], WordClass.NOUN)
    return None
