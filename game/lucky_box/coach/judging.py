"""One move set against the best: what it loses, why, and to which habit."""

from typing import Final

from msgspec import Struct

from game.lucky_box.coach.choices import Choice
from game.lucky_box.coach.guide import Rule
from game.lucky_box.coach.habits import Habit, blame, rule_broken
from game.lucky_box.coach.outcomes import MARGIN, SLIGHT, Outcome
from game.lucky_box.coach.reasons import Why
from game.lucky_box.coach.sight import Sight
from game.lucky_box.coach.weighing import Options

# The best of several estimates tends to be too high. With this share of each loss put down to
# the player, the luck of the easy and the medium level comes to nothing.
BLAMED: Final = 0.86


class Judgement(Struct, frozen=True):
    sight: Sight
    played: Outcome
    best: Outcome
    # The final score to expect after the best move, and what the move played gives up of it.
    expected: float
    loss: float
    # These mean something only where there is a loss.
    why: Why
    habit: Habit
    rule: Rule | None

    @property
    def cost(self) -> float:
        """The loss, if it is large enough to be called a mistake; else 0.0."""
        return self.loss if self.loss > MARGIN else 0.0

    @property
    def blame(self) -> float:
        """The part of the loss that is put down to the player."""
        return self.loss * BLAMED

    @property
    def improvable(self) -> bool:
        """Whether the better move is worth showing."""
        return self.loss > SLIGHT


def judge(sight: Sight, move: Choice) -> Judgement:
    """Raises IllegalMove as the rules would."""
    options = Options(sight)
    verdict = options.verdict(move)
    played, best = options.outcome(move), options.outcome(verdict.best)
    equals = [options.outcome(good) for good in options.as_good_as_any() if good != verdict.best]
    why, habit = blame(sight, best, equals, played)
    rule = rule_broken(sight, best, played, habit)
    return Judgement(sight, played, best, verdict.expected, verdict.loss, why, habit, rule)
