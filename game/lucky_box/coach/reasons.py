"""How a better move differs from another, worked out from what each leaves on the sheet."""

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Final

from msgspec import Struct
from msgspec.structs import replace

from game.lucky_box.cards import SQUARES, Bonus
from game.lucky_box.coach.choices import Choice
from game.lucky_box.coach.outcomes import (
    Outcome,
    earned,
    free_numbers,
    full_cards,
    missing_from_lines,
)
from game.lucky_box.coach.sight import Sight
from game.lucky_box.events import Keep
from game.lucky_box.rules import COPIES_OF_A_NUMBER, NUMBERS_A_ROUND, ROUNDS
from game.lucky_box.scoring import CARD_POINTS, SOLO_MOON_POINTS, STAR_POINTS, moon_points
from game.lucky_box.sheet import Sheet

if TYPE_CHECKING:
    from game.lucky_box.coach.weighing import Options


class Reason(StrEnum):
    """Above each group is what the two figures of its `Why` count."""

    # The round's points for cards, and for stars.
    FILLS_CARD = "fills-card"
    EARNS_STAR = "earns-star"
    # Squares marked by the move and its chain, and bonuses that came to nothing.
    STARTS_CHAIN = "starts-chain"
    WASTES_LESS = "wastes-less"
    # Tokens held afterwards.
    EARNS_MOON = "earns-moon"
    EARNS_LIGHTNING = "earns-lightning"
    SAVES_LIGHTNING = "saves-lightning"
    # The marks missing from a line that pays `bonus`, and from the fullest unfinished card.
    NEARS_LINE = "nears-line"
    NEARS_CARD = "nears-card"
    # Lines one short of a star, as the round runs out.
    SAVES_STAR = "saves-star"
    # Free squares with the number `bonus`: one that can't be called again this round, and one
    # that a line is about to pay.
    HARD_NUMBER = "hard-number"
    LEAVES_FOR_BONUS = "leaves-for-bonus"
    # Cards of the number deck, still unseen, that fit a free square.
    MORE_FIT = "more-fit"
    # After a draft, on all the cards in hand: number bonuses that have a square to mark,
    # different numbers on free squares, and how much of `bonus` is still to be earned.
    CARDS_FIT = "cards-fit"
    MORE_NUMBERS = "more-numbers"
    MORE_BONUSES = "more-bonuses"
    # No figures.
    ONLY_MOVE = "only-move"
    BEST_ODDS = "best-odds"


class Why(Struct, frozen=True):
    reason: Reason
    # The figure after the better move, and after the other.
    better: int = 0
    other: int = 0
    bonus: Bonus | None = None
    # Neither fills more cards than the other, and both fill one.
    both_fill: bool = False
    # What the two counts of moons score at the end of a solo game.
    points: tuple[int, int] | None = None

    @property
    def concrete(self) -> bool:
        return self.reason not in (Reason.ONLY_MOVE, Reason.BEST_ODDS)


# A difference, and roughly the points that it is worth. These only pick the one to tell.
_Found = Iterator[tuple[float, Why]]
_WORTH: Final = {
    Bonus.ANY: 1.8,
    Bonus.STAR: 1.4,
    Bonus.MOON: 1.5,
    Bonus.BOLT: 0.7,
    Bonus.BOLTS: 1.3,
    Bonus.BLANK: 0.0,
}
_MARK: Final = 1.3
_FEW_NUMBERS: Final = 2


def why_chosen(sight: Sight, options: "Options", move: Choice) -> Why:
    """Against the most promising other move that plainly differs."""
    outcome = options.outcome(move)
    whys = (why_better(sight, outcome, options.outcome(rival)) for rival in options.rivals(move))
    plain = Why(Reason.ONLY_MOVE if len(options.moves) == 1 else Reason.BEST_ODDS)
    return next((why for why in whys if why.concrete), plain)


def why_better(sight: Sight, better: Outcome, other: Outcome) -> Why:
    return differences(sight, better, other)[0]


def differences(sight: Sight, better: Outcome, other: Outcome) -> list[Why]:
    """What is true of `better` and not of `other`, the weightiest first, and `BEST_ODDS` last."""
    ours, theirs = better.sheet, other.sheet
    if isinstance(better.move, Keep):
        found = [*_in_the_draft(sight, ours, theirs)]
    else:
        found = [*_at_once(sight, better, other)]
        if not _is_over(sight, ours):
            found += [*_set_up(sight, ours, theirs), *_by_the_numbers(sight, ours, theirs)]
    whys = [why for worth, why in sorted(found, key=lambda one: -one[0]) if worth > 0]
    both_fill = full_cards(ours) == full_cards(theirs) > full_cards(sight.sheet)
    return [replace(why, both_fill=both_fill) for why in (*whys, Why(Reason.BEST_ODDS))]


def _more(
    reason: Reason, ours: int, theirs: int, each: float, bonus: Bonus | None = None
) -> tuple[float, Why]:
    """`each` is negative where less is better."""
    return (ours - theirs) * each, Why(reason, ours, theirs, bonus)


def _at_once(sight: Sight, better: Outcome, other: Outcome) -> _Found:
    ours, theirs, card = better.sheet, other.sheet, CARD_POINTS[sight.round]
    yield _more(Reason.FILLS_CARD, card * full_cards(ours), card * full_cards(theirs), 0.6)
    yield _more(Reason.EARNS_STAR, STAR_POINTS[ours.stars], STAR_POINTS[theirs.stars], 0.9)
    yield _more(Reason.STARTS_CHAIN, len(better.spots), len(other.spots), _MARK)
    yield _more(Reason.WASTES_LESS, _wasted(sight, better), _wasted(sight, other), -1.4)
    if _wants_moons(sight, theirs):
        worth, why = _more(Reason.EARNS_MOON, ours.moons, theirs.moons, _WORTH[Bonus.MOON])
        alone = moon_points(ours.moons, [ours.moons]), moon_points(theirs.moons, [theirs.moons])
        yield worth, replace(why, points=None if sight.opponents else alone)
    if not _is_over(sight, ours):
        reason = Reason.SAVES_LIGHTNING if better.price < other.price else Reason.EARNS_LIGHTNING
        plenty = theirs.lightning > 3
        yield _more(reason, ours.lightning, theirs.lightning, 0.3 if plenty else 0.9)


def _set_up(sight: Sight, ours: Sheet, theirs: Sheet) -> _Found:
    if full_cards(ours) == full_cards(theirs) and (short := _nearest_card(ours)):
        yield _more(Reason.NEARS_CARD, short, _nearest_card(theirs), -2.4 / (1 + short))
    near, far = missing_from_lines(ours), missing_from_lines(theirs)
    # Where the other move gets on with the same bonus, that bonus does not tell them apart.
    shared = {line.bonus for line in near if far[line] < near[line]}
    for line, short in near.items():
        if 0 < short < far[line] and line.bonus not in shared:
            worth = _worth(sight, ours, line.bonus) * (0.6 if short == 1 else 0.25)
            yield worth, Why(Reason.NEARS_LINE, short, far[line], line.bonus)
    late = NUMBERS_A_ROUND - ours.played <= _FEW_NUMBERS and sight.round < ROUNDS - 1
    if late and ours.stars < theirs.stars:
        ready = [
            sum(line.bonus is Bonus.STAR and short == 1 for line, short in lines.items())
            for lines in (near, far)
        ]
        yield _more(Reason.SAVES_STAR, ready[0], ready[1], 1.6)


def _by_the_numbers(sight: Sight, ours: Sheet, theirs: Sheet) -> _Found:
    lines, playing = missing_from_lines(ours), ours.played < NUMBERS_A_ROUND
    fitting = [0, 0]
    for number in range(1, 10):
        bonus, unseen = Bonus(str(number)), COPIES_OF_A_NUMBER - sight.numbers.count(number)
        here, there = (len(sheet.spots_for(bonus)) for sheet in (ours, theirs))
        paying = {short for line, short in lines.items() if line.bonus is bonus} - {0}
        fitting = [fitting[0] + unseen * bool(here), fitting[1] + unseen * bool(there)]
        if playing and not unseen and not paying:
            yield _more(Reason.HARD_NUMBER, here, there, -0.7, bonus)
        if 1 in paying:
            yield _more(Reason.LEAVES_FOR_BONUS, here, there, 0.3 if there else 1.1, bonus)
    if playing:
        yield _more(Reason.MORE_FIT, fitting[0], fitting[1], 0.35)


def _in_the_draft(sight: Sight, ours: Sheet, theirs: Sheet) -> _Found:
    def to_earn(sheet: Sheet) -> list[Bonus]:
        lines = [line.bonus for line, short in missing_from_lines(sheet).items() if short]
        return lines + [Bonus.BOLT, Bonus.BOLT] * lines.count(Bonus.BOLTS)

    def chains(sheet: Sheet) -> int:
        return sum(b.isdigit() and int(b) in free_numbers(sheet) for b in to_earn(sheet))

    yield _more(Reason.CARDS_FIT, chains(ours), chains(theirs), 0.9)
    yield _more(Reason.MORE_NUMBERS, len(free_numbers(ours)), len(free_numbers(theirs)), 0.6)
    for bonus in Bonus.ANY, Bonus.STAR, Bonus.MOON, Bonus.BOLT:
        here, there = to_earn(ours).count(bonus), to_earn(theirs).count(bonus)
        yield _more(Reason.MORE_BONUSES, here, there, _worth(sight, ours, bonus), bonus)


def _worth(sight: Sight, sheet: Sheet, bonus: Bonus) -> float:
    if bonus.isdigit():
        return _MARK if sheet.spots_for(bonus) else 0.0
    return _WORTH[bonus] if bonus is not Bonus.MOON or _wants_moons(sight, sheet) else 0.0


def _wants_moons(sight: Sight, sheet: Sheet) -> bool:
    return bool(sight.opponents) or sheet.moons < len(SOLO_MOON_POINTS) - 1


def _wasted(sight: Sight, outcome: Outcome) -> int:
    """Fourth stars, and bonus marks that found no square."""
    won = earned(sight.sheet, outcome.sheet)
    marks = len(sight.sheet.waiting) + sum(bonus.marks_a_square for bonus in won)
    used = len(outcome.chain) + bool(sight.sheet.waiting)
    return marks - used + won.count(Bonus.STAR) - (outcome.sheet.stars - sight.sheet.stars)


def _nearest_card(sheet: Sheet) -> int:
    return min((len(SQUARES) - len(h.marks) for h in sheet.cards if not h.complete), default=0)


def _is_over(sight: Sight, sheet: Sheet) -> bool:
    return sight.round == ROUNDS - 1 and sheet.played == NUMBERS_A_ROUND
