"""A word against the dice and the referee."""

from functools import lru_cache

from msgspec import Struct

from game.word_dice.laying import Laying, Throw
from game.word_dice.scoring import SHORTEST_WORD
from game.words import vietnamese
from game.words.language import WORD_LANGUAGES, Language, normalise
from game.words.nouns import noun_list
from game.words.other import LONGEST_TYPED, as_typed
from game.words.reasons import Reason
from game.words.referee import Referee, Verdict
from game.words.rudeness import is_rude


class Judgement(Struct, frozen=True):
    laying: Laying
    verdict: Verdict
    # In a language with no list, the word with its marks and spaces.
    typed: str = ""
    # What a refused word is instead of a noun, where that is known.
    reason: Reason | None = None

    @property
    def word(self) -> str:
        return self.typed or self.laying.word

    @property
    def points(self) -> int:
        return self.laying.score.total if self.verdict is Verdict.OK else 0

    @property
    def open_to_vote(self) -> bool:
        return self.verdict in (Verdict.UNKNOWN, Verdict.NOT_A_NOUN)

    @property
    def accepted(self) -> bool:
        """It counts, or it is one that only the table can judge."""
        return self.verdict is Verdict.OK or (bool(self.typed) and self.open_to_vote)


def judge(typed: str, throw: Throw, referee: Referee, *, any_word: bool = False) -> Judgement:
    word = normalise(typed)
    laying = throw.lay(word)
    shown = as_typed(typed) if throw.other else ""
    if len(laying.places) < SHORTEST_WORD:
        return Judgement(laying, Verdict.TOO_SHORT, shown)
    if laying.missing or len(shown) > LONGEST_TYPED:
        return Judgement(laying, Verdict.NOT_ON_DICE, shown)
    if throw.other:
        known = vietnamese.translations(shown)
        return Judgement(laying, Verdict.OK if known else Verdict.UNKNOWN, shown)
    verdict = referee.judge(word, any_word=any_word)
    return Judgement(
        laying, verdict, reason=None if verdict is Verdict.OK else referee.reason(word)
    )


# Each seat's last word is screened whenever the table is shown.
@lru_cache(maxsize=32)
def is_rude_on(throw: Throw, word: str) -> bool:
    """A word that isn't on the list can be voted in, so it is screened in every language."""
    if throw.other:
        return is_rude(word, None)
    listed = word in noun_list(throw.language)
    return is_rude(word, throw.language) or (not listed and is_rude(word, None))


def with_accents(typed: str, throw: Throw, referee: Referee) -> Judgement | None:
    """The noun that a refused word is with its accents on, if the dice can lay it: plyta, płyta.

    That is spelling, not a hint, so a word that counts as typed gets nothing. It needs no Enchant.
    """
    word = normalise(typed)
    if len(word) < SHORTEST_WORD or throw.other or not WORD_LANGUAGES[throw.language].accents:
        return None
    nouns = noun_list(throw.language)
    if word in nouns or referee.is_family_word(word):
        return None
    judged = (judge(noun, throw, referee) for noun in _accented_nouns(word, throw.language))
    return max(
        (each for each in judged if each.verdict is Verdict.OK),
        key=lambda each: (nouns.is_everyday(each.word), each.points),
        default=None,
    )


def _accented_nouns(word: str, language: Language) -> list[str]:
    nouns, accents = noun_list(language), WORD_LANGUAGES[language].accents
    starts = [""]
    for letter in word:
        ways = [letter, *(accented for accented, plain in accents.items() if plain == letter)]
        longer = (start + way for start in starts for way in ways)
        starts = list(filter(nouns.has_a_word_starting, longer))
    return [noun for noun in starts if noun in nouns and not nouns.is_blocked(noun)]
