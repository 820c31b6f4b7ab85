"""The few ways in which players lose points."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from game.core.habits import NO_HABIT
from game.lucky_box.cards import Bonus
from game.lucky_box.coach.guide import Rule, plain_moves, rule_for
from game.lucky_box.coach.outcomes import Outcome
from game.lucky_box.coach.reasons import Reason, Why, differences
from game.lucky_box.coach.sight import Sight
from game.lucky_box.events import Keep, Skip
from game.lucky_box.rules import ROUNDS


class Habit(StrEnum):
    """The values are stored."""

    HOARDING = "hoarding"
    OVERSPENDING = "overspending"
    SPREADING = "spreading"
    BONUSES = "bonuses"
    STARS = "stars"
    MOONS = "moons"
    ODDS = "odds"
    DRAFT = "draft"
    NONE = NO_HABIT


# With less lightning than this, keeping it is no hoarding: the loss is what it would have bought.
_A_HOARD: Final = 3
_BY_REASON: Final = {
    Reason.FILLS_CARD: Habit.SPREADING,
    Reason.NEARS_CARD: Habit.SPREADING,
    Reason.EARNS_STAR: Habit.STARS,
    Reason.SAVES_STAR: Habit.STARS,
    Reason.EARNS_MOON: Habit.MOONS,
    Reason.SAVES_LIGHTNING: Habit.OVERSPENDING,
    Reason.HARD_NUMBER: Habit.ODDS,
    Reason.MORE_FIT: Habit.ODDS,
    Reason.BEST_ODDS: Habit.NONE,
}
_BY_BONUS: Final[dict[Bonus | None, Habit]] = {Bonus.STAR: Habit.STARS, Bonus.MOON: Habit.MOONS}
_RULES: Final = {
    Habit.HOARDING: (Rule.FILL, Rule.LIGHTNING),
    Habit.OVERSPENDING: (Rule.LIGHTNING,),
    Habit.SPREADING: (Rule.FILL,),
    Habit.BONUSES: (Rule.LINES, Rule.SET_UP),
    Habit.DRAFT: (Rule.DRAFT,),
}


def blame(
    sight: Sight, best: Outcome, equals: Sequence[Outcome], played: Outcome
) -> tuple[Why, Habit]:
    """A habit is blamed only if it also sets each of the best move's `equals` above `played`."""
    whys = differences(sight, best, played)
    if isinstance(played.move, Keep):
        return whys[0], Habit.DRAFT
    to_spare = sight.sheet.lightning >= _A_HOARD or sight.round == ROUNDS - 1
    dearer = all(good.price > played.price for good in (best, *equals))
    if dearer and (to_spare or isinstance(played.move, Skip)):
        return whys[0], Habit.HOARDING
    shown = [set(map(_habit, differences(sight, good, played))) for good in equals]
    why = next(why for why in whys if all(_habit(why) in habits for habits in shown))
    return why if why.concrete else whys[0], _habit(why)


def rule_broken(sight: Sight, best: Outcome, played: Outcome, habit: Habit) -> Rule | None:
    """The guide's rule on that habit, if the guide would have chosen the best move."""
    rule = rule_for(sight, best.move, played.move)
    return rule if rule in _RULES.get(habit, ()) and best.move in plain_moves(sight) else None


def _habit(why: Why) -> Habit:
    return _BY_REASON.get(why.reason) or _BY_BONUS.get(why.bonus, Habit.BONUSES)
