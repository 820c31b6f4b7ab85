"""The five rules of "How to score more", and the plain player who knows nothing else."""

from collections.abc import Collection
from enum import StrEnum
from typing import Final, NamedTuple

from game.lucky_box.cards import LINES, SQUARES, Bonus
from game.lucky_box.coach.choices import Choice, choices, price_of, sheet_after
from game.lucky_box.coach.outcomes import free_numbers
from game.lucky_box.coach.reasons import Reason, Why
from game.lucky_box.coach.sight import Sight
from game.lucky_box.events import Keep, Skip
from game.lucky_box.sheet import Sheet


class Rule(StrEnum):
    """The first that tells two moves apart decides."""

    FILL = "fill"
    LIGHTNING = "lightning"
    LINES = "lines"
    SET_UP = "set-up"
    DRAFT = "draft"


class Worked(NamedTuple):
    """A position that a rule decides, as the coach does, and a move that it rules out."""

    # These two are in the notation of the course.
    position: str
    other: str
    loss: float
    why: Why


WORKED: Final = {
    Rule.FILL: Worked(
        "guide-25 +43,20,33 33.0 33.1 33.3 33.6 33.2 ?:33.4 43.0 33.8 33.5",
        "20.3",
        5.6,
        Why(Reason.FILLS_CARD, 15, 0),
    ),
    Rule.LIGHTNING: Worked(
        "guide-16 +49,50,45 49.1 49.3 50.1 49.4 49.5 1:45.0 45.2 45.1 4:49.0 50.0",
        "50.3",
        2.6,
        Why(Reason.SAVES_LIGHTNING, 3, 2),
    ),
    Rule.LINES: Worked(
        "guide-7 +59,13,47 59.4 59.8 13.4 59.2 47.2 59.7 59.1 13.6",
        "47.0",
        0.9,
        Why(Reason.STARTS_CHAIN, 2, 1),
    ),
    Rule.SET_UP: Worked(
        "guide-5 +48,49,1 48.7 48.8 48.6 9:49.5 49.7 49.4 49.3 1:48.0",
        "1.3",
        0.9,
        Why(Reason.NEARS_LINE, 1, 2, Bonus.THREE),
    ),
    Rule.DRAFT: Worked("guide-25", "+37,43,20", 4.1, Why(Reason.MORE_NUMBERS, 9, 6)),
}
# What the plain player averages alone.
PLAIN_SCORE: Final = 56
# A pass is better than a mark for two lightning, and worse than one for one.
_PRICE_OF_A_PASS: Final = 1.5
_NO_PRIZE: Final = (Bonus.BLANK, Bonus.BOLT, Bonus.BOLTS)


def plain_moves(sight: Sight, rules: Collection[Rule] = tuple(Rule)) -> list[Choice]:
    """Those that the rules rank highest, and can't tell apart."""
    ranks = {
        move: [rank for rule, rank in _ranks(sight, move).items() if rule in rules]
        for move in choices(sight)
    }
    highest = max(ranks.values())
    return [move for move, rank in ranks.items() if rank == highest]


def rule_for(sight: Sight, better: Choice, other: Choice) -> Rule | None:
    """The rule that decides between the two, if it decides for the better."""
    ours, theirs = _ranks(sight, better), _ranks(sight, other)
    rule = next((rule for rule in ours if ours[rule] != theirs[rule]), None)
    return rule if rule and ours[rule] > theirs[rule] else None


def _ranks(sight: Sight, move: Choice) -> dict[Rule, tuple[float, ...]]:
    if isinstance(move, Keep):
        after = sheet_after(sight, move)
        kept = [card for card in sight.sheet.offer if card.id in move.cards]
        bonuses = [bonus for card in kept for bonus in card.bonuses if bonus not in _NO_PRIZE]
        return {Rule.DRAFT: (len(free_numbers(after)), len(bonuses), bonuses.count(Bonus.STAR))}
    if isinstance(move, Skip):
        return {
            Rule.FILL: (False,),
            Rule.LIGHTNING: (-_PRICE_OF_A_PASS,),
            Rule.LINES: (0,),
            Rule.SET_UP: (0, 0),
        }
    held = sight.sheet.held(move.card)
    won = held.bonuses_for(move.square)
    lines = (set(line) - held.marks for line in LINES if move.square in line)
    return {
        Rule.FILL: (len(held.marks) == len(SQUARES) - 1,),
        Rule.LIGHTNING: (-price_of(sight, move),),
        Rule.LINES: (sum(_usable(sheet_after(sight, move), bonus) for bonus in won),),
        Rule.SET_UP: (sum(len(free) == 2 for free in lines), len(held.marks)),
    }


def _usable(sheet: Sheet, bonus: Bonus) -> bool:
    return bool(sheet.spots_for(bonus)) if bonus.marks_a_square else bonus is not Bonus.BLANK
