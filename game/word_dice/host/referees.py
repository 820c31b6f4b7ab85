"""A referee for each language at the table."""

from collections.abc import Callable, Container

from msgspec.structs import replace

from game.core.players import Player
from game.word_dice.judging import Judgement, is_rude_on, judge, with_accents
from game.word_dice.laying import Throw
from game.words.language import LANGUAGES, Language
from game.words.referee import Referee, Verdict

FamilyWords = Callable[[Language], Container[str]]


class Referees:
    def __init__(self, family_words: FamilyWords, *, no_rude_words: bool = False) -> None:
        self._no_rude_words = no_rude_words
        self._referees = {code: Referee(code, family_words(code)) for code in LANGUAGES}

    def of(self, throw: Throw) -> Referee:
        return self._referees[throw.language]

    def judge(self, word: str, throw: Throw, player: Player) -> Judgement:
        # Standing in for someone whose language has no list, a computer plays English.
        throw = replace(throw, other=False) if player.bot else throw
        judged = judge(word, throw, self.of(throw), any_word=player.helps.any_word)
        could_count = judged.accepted or judged.open_to_vote
        if self._no_rude_words and could_count and is_rude_on(throw, judged.word):
            return Judgement(judged.laying, Verdict.RUDE, judged.typed)
        return judged

    def spelling(self, word: str, throw: Throw, player: Player) -> Judgement | None:
        """The word with its accents on, if it counts only so."""
        offer = None if player.bot else with_accents(word, throw, self.of(throw))
        counts_as_is = offer and player.helps.any_word and self.judge(word, throw, player).accepted
        return None if counts_as_is else offer
