"""The words of a throw of all play as the table is shown them, up to the score."""

from collections.abc import Callable, Container
from itertools import takewhile

from msgspec import Struct

from game.core.match import Match
from game.core.players import ComeBack, SitOut
from game.word_dice.events import Event
from game.word_dice.host.all_play.paper import Paper
from game.word_dice.host.votes import Claim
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


class Reveal:
    def __init__(self, match: Match[WordDice, Event], paper: Callable[[int], Paper]) -> None:
        self._match, self._paper = match, paper
        # The seats whose words have been shown, in that order.
        self.shown: tuple[int, ...] = ()

    @property
    def answering(self) -> list[int]:
        """Not someone who has come back from a break since the reveal began."""
        return [seat for seat in self._match.state.awaited if self._paper(seat).done]

    @property
    def answers(self) -> list[Answer]:
        return [self._answer(seat) for seat in self.shown if seat in self.answering]

    @property
    def claim(self) -> Claim | None:
        """One vote serves everyone who has that word in that language."""
        claims = [claim for one in self.answers for claim in self._paper(one.seat).claims]
        if not claims:
            return None
        turn = claims[0].turn
        same = (one for one in claims if (one.word, one.turn.throw) == (turn.word, turn.throw))
        return Claim(turn, frozenset(one.turn.seat for one in same), claims[0].otherwise)

    def show_next(self) -> bool:
        """Whether there was a word left to show. The lowest comes first."""
        if hidden := [self._answer(seat) for seat in self.answering if seat not in self.shown]:
            self.shown += (min(hidden, key=lambda answer: answer.points).seat,)
        return bool(hidden)

    def record(self) -> None:
        match = self._match
        late = [seat for seat in match.state.awaited if seat not in self.answering]
        # The rules would charge them for having no word, so their break lasts to the throw's end.
        for seat in late:
            match.play(SitOut(seat))
        for seat in match.state.awaited:
            match.play(self._paper(seat).answer())
        for seat in () if match.state.finished else late:
            match.play(ComeBack(seat))

    def _answer(self, seat: int) -> Answer:
        """A doubtful word stands in only where there is no other."""
        paper = self._paper(seat)
        turn = turn_for(self._match.state, paper.answer())
        if not turn.word and (claims := paper.claims):
            return Answer(claims[0].turn, doubtful=True)
        return _settled(turn, hinted=paper.hinted)


def scored_answers(state: WordDice, hinted: Container[int]) -> list[Answer]:
    """Those of the throw that has just been scored, from the lowest."""
    turns = list(takewhile(lambda turn: turn.number == state.throws, reversed(state.turns)))[::-1]
    answers = (_settled(turn, hinted=turn.seat in hinted) for turn in turns)
    return sorted(answers, key=lambda answer: answer.points)


def _settled(turn: Turn, *, hinted: bool) -> Answer:
    return Answer(turn, praised=turn.word is not None and not (hinted or turn.rude))
