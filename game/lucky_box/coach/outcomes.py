"""A move with the chain that follows it, and what the two leave on the sheet."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Final, NamedTuple

from msgspec import Struct

from game.lucky_box.cards import LINES, Bonus
from game.lucky_box.coach.choices import Choice, price_of, sheet_after
from game.lucky_box.coach.sight import Sight
from game.lucky_box.events import BonusMark, Mark
from game.lucky_box.sheet import Sheet, Spot

# Below this, roll-outs can't tell two moves apart.
SLIGHT: Final = 0.25
# A smaller difference between two moves may be the evaluator's own error.
MARGIN: Final = 0.75


class Line(NamedTuple):
    card: int
    place: int
    bonus: Bonus


class Outcome(Struct, frozen=True):
    move: Choice
    # The best bonus marks to go on with, and the sheet once no bonus waits.
    chain: tuple[BonusMark, ...]
    sheet: Sheet
    # The lightning paid for the move.
    price: int

    @property
    def spots(self) -> list[Spot]:
        marks = (move for move in (self.move, *self.chain) if isinstance(move, Mark | BonusMark))
        return [Spot(mark.card, mark.square) for mark in marks]


def outcome_of(sight: Sight, move: Choice, left_free: set[Spot]) -> Outcome:
    """`left_free` are the squares that the chain does not reach."""
    chain, sheet = next(_chains(sight.seat, sheet_after(sight, move), left_free))
    return Outcome(move, chain, sheet, price_of(sight, move))


def _chains(
    seat: int, sheet: Sheet, left_free: set[Spot]
) -> Iterator[tuple[tuple[BonusMark, ...], Sheet]]:
    if not sheet.waiting and {spot for spot, _ in sheet.free_squares()} == left_free:
        yield (), sheet
    for spot, number in sheet.free_squares():
        # Numbers sort before ?, which is never worse to be left with.
        fitting = sorted(bonus for bonus in sheet.waiting if bonus.fits(number))
        if fitting and spot not in left_free:
            for rest, end in _chains(seat, sheet.use_bonus(fitting[0], spot), left_free):
                yield (BonusMark(seat, fitting[0], *spot), *rest), end


def missing_from_lines(sheet: Sheet) -> dict[Line, int]:
    return {
        Line(held.card.id, place, bonus): len(set(LINES[place]) - held.marks)
        for held in sheet.cards
        for place, bonus in enumerate(held.card.bonuses)
    }


def earned(before: Sheet, after: Sheet) -> list[Bonus]:
    """The bonuses of the lines that were finished in between."""
    was, now = missing_from_lines(before), missing_from_lines(after)
    return [line.bonus for line in was if was[line] and not now[line]]


class Deed(Enum):
    FILLS = auto()
    FINISHES = auto()
    SETS_UP = auto()
    NOTHING = auto()


def deed_of(before: Sheet, outcome: Outcome) -> tuple[Deed, int]:
    """The most that a move does with its chain, and to how many cards or lines."""
    was, now = missing_from_lines(before), missing_from_lines(outcome.sheet)
    counts = {
        Deed.FILLS: full_cards(outcome.sheet) - full_cards(before),
        Deed.FINISHES: len(earned(before, outcome.sheet)),
        Deed.SETS_UP: sum(was[line] > now[line] == 1 for line in was),
    }
    return next((each for each in counts.items() if each[1]), (Deed.NOTHING, 0))


def full_cards(sheet: Sheet) -> int:
    return sum(held.complete for held in sheet.cards)


def free_numbers(sheet: Sheet) -> set[int]:
    return {number for _, number in sheet.free_squares()}
