"""A player's words against the best that their throws held."""

from msgspec import Struct

from game.core.match import Match
from game.word_dice.events import Event
from game.word_dice.rules import Turn, WordDice
from game.word_dice.solver import Find, best_word


class ThrowReview(Struct, frozen=True):
    turn: Turn
    everyday: Find | None
    best: Find | None

    @property
    def missed(self) -> int:
        """What the best everyday word would have added, counting a penalty that it saves."""
        return max(0, self.everyday.points - self.turn.score.total) if self.everyday else 0

    @property
    def taken(self) -> int:
        return max(0, self.turn.score.total)

    @property
    def available(self) -> int:
        """A word that the table voted in can beat all those in the list."""
        return max(self.taken, self.best.points if self.best else 0)


class Review(Struct, frozen=True):
    throws: tuple[ThrowReview, ...]
    # Of the available points, from 0 to 1.
    share: float


def review(match: Match[WordDice, Event], seat: int) -> Review:
    throws = tuple(map(review_of, match.state.turns_of(seat)))
    available = sum(throw.available for throw in throws)
    return Review(throws, sum(throw.taken for throw in throws) / available if available else 0.0)


def review_of(turn: Turn) -> ThrowReview:
    if turn.throw.other:
        return ThrowReview(turn, None, None)
    return ThrowReview(turn, best_word(turn.throw, everyday=True), best_word(turn.throw))
