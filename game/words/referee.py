"""Says whether a word counts, and if not, why not."""

from collections.abc import Container
from enum import StrEnum

from game.words.language import Language, normalise
from game.words.nouns import noun_list
from game.words.reasons import Reason, reason
from game.words.spelling import speller


class Verdict(StrEnum):
    OK = "ok"
    # These two come from the dice, before the referee is asked.
    TOO_SHORT = "too-short"
    NOT_ON_DICE = "not-on-dice"
    ABBREVIATION = "abbreviation"
    NOT_A_NOUN = "not-a-noun"
    UNKNOWN = "unknown"
    # By the table's house rule.
    RUDE = "rude"


class Referee:
    """The noun list decides; Enchant explains a refusal. Each loads when first needed."""

    def __init__(self, language: Language, family_words: Container[str] = ()) -> None:
        self.language: Language = language
        self._family_words = family_words

    @property
    def has_speller(self) -> bool:
        """Without one, a real word in the wrong form is `UNKNOWN` and nothing is suggested."""
        return speller(self.language) is not None

    def is_family_word(self, word: str) -> bool:
        return normalise(word) in self._family_words

    def judge(self, word: str, *, any_word: bool = False) -> Verdict:
        """With `any_word`, the help for young children, any real word but an abbreviation is OK."""
        word = normalise(word)
        nouns = noun_list(self.language)
        if word in nouns or word in self._family_words:
            return Verdict.OK
        if nouns.is_abbreviation(word):
            return Verdict.ABBREVIATION
        spelling = speller(self.language)
        if spelling is None or not spelling.knows(word):
            return Verdict.UNKNOWN
        return Verdict.OK if any_word else Verdict.NOT_A_NOUN

    def reason(self, word: str) -> Reason | None:
        """What a refused word is instead of a noun, where that is known. It needs no Enchant."""
        word = normalise(word)
        if word in self._family_words or noun_list(self.language).is_abbreviation(word):
            return None
        return reason(word, self.language)

    def suggestions(self, word: str, limit: int = 3) -> list[str]:
        """Nouns that the player may have meant. Slow: keep it off the UI thread."""
        spelling = speller(self.language)
        if spelling is None:
            return []
        word = normalise(word)
        nouns = noun_list(self.language)
        return [
            near
            for near in dict.fromkeys(map(normalise, spelling.suggest(word)))
            if near != word and near in nouns.offered
        ][:limit]
