"""A word against the dice and the referee."""

from msgspec import Struct

from game.word_dice.laying import Laying, Throw
from game.word_dice.scoring import SHORTEST_WORD
from game.words.language import normalise
from game.words.referee import Referee, Verdict


class Judgement(Struct, frozen=True):
    laying: Laying
    verdict: Verdict

    @property
    def word(self) -> str:
        return self.laying.word

    @property
    def points(self) -> int:
        return self.laying.score.total if self.verdict is Verdict.OK else 0

    @property
    def open_to_vote(self) -> bool:
        return self.verdict in (Verdict.UNKNOWN, Verdict.NOT_A_NOUN)


def judge(typed: str, throw: Throw, referee: Referee, *, any_word: bool = False) -> Judgement:
    word = normalise(typed)
    laying = throw.lay(word)
    if len(word) < SHORTEST_WORD:
        return Judgement(laying, Verdict.TOO_SHORT)
    if laying.missing:
        return Judgement(laying, Verdict.NOT_ON_DICE)
    return Judgement(laying, referee.judge(word, any_word=any_word))
