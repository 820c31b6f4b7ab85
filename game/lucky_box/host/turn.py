"""One seat's turn at one number: what it has marked, and what it may mark."""

from dataclasses import dataclass
from typing import Final

from game.core.errors import IllegalMove
from game.core.match import Match
from game.lucky_box.cards import Bonus
from game.lucky_box.chain import Link, link
from game.lucky_box.events import BonusMark, Event, Mark, Move, Skip
from game.lucky_box.faults import Fault
from game.lucky_box.host.views import Doing, Hand
from game.lucky_box.rules import LuckyBox
from game.lucky_box.sheet import Sheet, Spot

LuckyMatch = Match[LuckyBox, Event]

# Dearer squares are never lit unasked, so that no stray click pays for one.
DEAREST_UNASKED: Final = 3


@dataclass
class Choices:
    """What a seat has in mind, and the record doesn't hold."""

    picked: tuple[int, ...] = ()
    bonus: Bonus | None = None
    # How often it has reached for lightning.
    reach: int = 0


def last_moves(match: LuckyMatch, seat: int) -> dict[int, Move]:
    """The seat's move for its latest number and the bonuses after it, by their place."""
    moves: dict[int, Move] = {}
    for index in reversed(range(len(match.events))):
        event = match.events[index]
        if isinstance(event, Mark | Skip | BonusMark) and event.player == seat:
            moves[index] = event
            if not isinstance(event, BonusMark):
                break
    return dict(reversed(moves.items()))


def link_at(match: LuckyMatch, index: int, mark: Mark | BonusMark) -> Link:
    before, after = match.state_before(index), match.state_before(index + 1)
    sheets = after.unwiped if after.round > before.round else after.sheets
    return link(before.sheets[mark.player], mark, sheets[mark.player])


def hand_in_turn(
    sheet: Sheet, revealed: tuple[int, ...], chain: tuple[Link, ...], choices: Choices
) -> Hand:
    if sheet.waiting and sheet.played <= len(revealed):
        # A number comes before the freer `?`.
        bonus = min(sheet.waiting, key=lambda each: (each is not choices.bonus, each is Bonus.ANY))
        lit = tuple((spot, 0) for spot in sheet.spots_for(bonus))
        return Hand(sheet, Doing.BONUS, chain, lit=lit, bonus=bonus)
    if sheet.played > len(revealed):
        return Hand(sheet, Doing.WAITING)
    if sheet.played == len(revealed):
        return Hand(sheet, Doing.MARKED if chain else Doing.PASSED, chain)
    prices = sheet.prices(revealed[-1])
    if not prices:
        return Hand(sheet, Doing.NOTHING_FITS if any(sheet.free_squares()) else Doing.ALL_FULL)
    # One price is lit at a time, from the cheapest up, and then round again.
    steps = sorted(set(prices.values()))
    if steps[0] > DEAREST_UNASKED:
        steps.insert(0, 0)
    price, following = (steps[(choices.reach + on) % len(steps)] for on in (0, 1))
    return Hand(
        sheet,
        Doing.MARKING if 0 in prices.values() else Doing.LIGHTNING_OR_PASS,
        lit=tuple((spot, cost) for spot, cost in prices.items() if cost in (0, price)),
        price=price,
        next_price=following,
    )


def mark_for(hand: Hand, seat: int, called: int, spot: Spot) -> Mark | BonusMark:
    """What a touch on a square means."""
    sheet, held = hand.sheet, hand.sheet.held(spot.card)
    if spot.square in held.marks:
        raise IllegalMove(Fault.ALREADY_MARKED)
    if hand.bonus:
        # Another waiting number may fit. A `?` is too precious to spend unasked.
        own = Bonus(str(held.card.squares[spot.square]))
        fitting = own if own in sheet.waiting and hand.bonus is not Bonus.ANY else hand.bonus
        return BonusMark(seat, fitting, *spot)
    if hand.doing in (Doing.MARKED, Doing.PASSED, Doing.WAITING):
        raise IllegalMove(Fault.NO_NUMBER)
    if spot not in hand.prices and spot in sheet.prices(called):
        raise IllegalMove(Fault.LIGHTNING_NOT_IN_HAND)
    return Mark(seat, *spot)
