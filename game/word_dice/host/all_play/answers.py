"""The words of a throw of all play, as they are shown to the table."""

from collections.abc import Container, Iterable
from itertools import takewhile

from msgspec import Struct

from game.word_dice.events import NoWord, Word
from game.word_dice.host.all_play.entry import Entry
from game.word_dice.rules import Turn, WordDice, turn_for


class Answer(Struct, frozen=True):
    turn: Turn
    # It scores only if the table votes for it.
    doubtful: bool = False
    # It is the player's own find, made without a hint.
    praised: bool = False

    @property
    def seat(self) -> int:
        return self.turn.seat

    @property
    def points(self) -> int:
        return self.turn.score.total


class Claim(Struct, frozen=True):
    """A word that is put to the vote, and what its player is left with if it fails."""

    turn: Turn
    otherwise: Turn


def event_of(seat: int, entry: Entry) -> Word | NoWord:
    if counted := entry.counted:
        return Word(counted.word, voted=counted.word == entry.voted_in, player=seat)
    return NoWord(seat)


def claim_of(state: WordDice, seat: int, entry: Entry) -> Claim | None:
    if not (claim := entry.claim):
        return None
    hoped = turn_for(state, Word(claim.word, player=seat))
    return Claim(hoped, turn_for(state, event_of(seat, entry)))


def answer_of(state: WordDice, seat: int, entry: Entry) -> Answer:
    """Before the throw is scored. A doubtful word stands in only where there is no other."""
    claim = claim_of(state, seat, entry)
    if claim and not claim.otherwise.word:
        return Answer(claim.turn, doubtful=True)
    return _settled(turn_for(state, event_of(seat, entry)), hinted=entry.hinted)


def last_throw(state: WordDice) -> list[Turn]:
    """The turns of the throw that has just been scored."""
    return list(takewhile(lambda turn: turn.number == state.throws, reversed(state.turns)))[::-1]


def scored_answers(state: WordDice, hinted: Container[int]) -> list[Answer]:
    return lowest_first(_settled(turn, hinted=turn.seat in hinted) for turn in last_throw(state))


def lowest_first(answers: Iterable[Answer]) -> list[Answer]:
    return sorted(answers, key=lambda answer: answer.points)


def _settled(turn: Turn, *, hinted: bool) -> Answer:
    return Answer(turn, praised=turn.word is not None and not (hinted or turn.rude))
