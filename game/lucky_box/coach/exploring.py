"""Every move of one decision, with what it gives up against the best, and why."""

from msgspec import Struct

from game.lucky_box.coach.outcomes import Outcome
from game.lucky_box.coach.reasons import Reason, Why, why_better
from game.lucky_box.coach.sight import Sight
from game.lucky_box.coach.weighing import Options


class Trial(Struct, frozen=True):
    outcome: Outcome
    loss: float
    # Why the best move is better. For the best itself, than the next best.
    why: Why


def explore(sight: Sight) -> tuple[Trial, ...]:
    """The best first."""
    options = Options(sight)
    best = options.outcome(options.verdict().best)
    others = [
        Trial(outcome := options.outcome(move), loss, why_better(sight, best, outcome))
        for move, loss in options.losses().items()
        if move != best.move
    ]
    others.sort(key=lambda trial: trial.loss)
    # Another order of the same marks is no rival.
    whys = (trial.why for trial in others if trial.outcome.sheet != best.sheet)
    plain = Why(Reason.BEST_ODDS if others else Reason.ONLY_MOVE)
    return Trial(best, 0.0, next(whys, plain)), *others
