"""Hints, and the price of ignoring them."""

from msgspec import Struct

from game.lucky_box.coach.choices import Choice
from game.lucky_box.coach.reasons import Reason, reason_for
from game.lucky_box.coach.sight import Sight
from game.lucky_box.coach.weighing import weigh


class Advice(Struct, frozen=True):
    move: Choice
    reason: Reason
    # The final score to expect after that move, if the rest is played as well.
    expected: float


def advise(sight: Sight) -> Advice:
    verdict = weigh(sight)
    return Advice(verdict.best, reason_for(sight, verdict.best), verdict.expected)


def cost_of(sight: Sight, move: Choice) -> float:
    """The expected points that a move gives up; 0.0 if that is within the evaluator's error."""
    return weigh(sight, move).cost
