"""A hint: the move that the expert would make, and why."""

from msgspec import Struct

from game.lucky_box.coach.choices import Choice
from game.lucky_box.coach.reasons import Why, why_chosen
from game.lucky_box.coach.sight import Sight
from game.lucky_box.coach.weighing import Options


class Advice(Struct, frozen=True):
    move: Choice
    # The final score to expect after that move, if the rest is played as well.
    expected: float
    # The reason with its figures, against the next best move that plainly differs.
    why: Why


def advise(sight: Sight) -> Advice:
    options = Options(sight)
    best, expected, _ = options.verdict()
    return Advice(best, expected, why_chosen(sight, options, best))
