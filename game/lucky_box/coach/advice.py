"""Hints, and the price of ignoring them."""

from msgspec import Struct

from game.lucky_box.coach.choices import Choice
from game.lucky_box.coach.reasons import Reason, Why, why_chosen
from game.lucky_box.coach.sight import Sight
from game.lucky_box.coach.weighing import Options, weigh


class Advice(Struct, frozen=True):
    move: Choice
    reason: Reason
    # The final score to expect after that move, if the rest is played as well.
    expected: float
    # The reason with its figures, against the next best move that plainly differs.
    why: Why = Why(Reason.BEST_ODDS)


def advise(sight: Sight) -> Advice:
    options = Options(sight)
    best, expected, _ = options.verdict()
    why = why_chosen(sight, options, best)
    return Advice(best, why.reason, expected, why)


def cost_of(sight: Sight, move: Choice) -> float:
    """The expected points that a move gives up; 0.0 if that is within the evaluator's error."""
    return weigh(sight, move).cost
