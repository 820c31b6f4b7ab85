"""Cards, their bonuses, and the marks on them."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

NUMBERS: Final = range(1, 10)
SQUARES: Final = range(9)
# Three rows, then three columns: the order of a card's bonuses.
LINES: Final = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8))

Number = Annotated[int, Meta(ge=1, le=9)]


class Bonus(StrEnum):
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    ANY = "?"
    STAR = "star"
    MOON = "moon"
    BOLT = "bolt"
    BOLTS = "bolts"
    BLANK = ""

    @property
    def marks_a_square(self) -> bool:
        return self is Bonus.ANY or self.value.isdigit()

    def fits(self, number: int) -> bool:
        return self is Bonus.ANY or self.value == str(number)


class Card(Struct, frozen=True):
    id: int
    squares: Annotated[tuple[Number, ...], Meta(min_length=9, max_length=9)]
    rows: tuple[Bonus, Bonus, Bonus]
    columns: tuple[Bonus, Bonus, Bonus]

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        return self.rows + self.columns


Deck = tuple[Card, ...]


class HeldCard(Struct, frozen=True):
    card: Card
    marks: frozenset[int] = frozenset()

    @property
    def complete(self) -> bool:
        return len(self.marks) == len(SQUARES)

    @property
    def full_lines(self) -> list[int]:
        return [line for line, squares in enumerate(LINES) if self.marks.issuperset(squares)]

    def bonuses_for(self, square: int) -> list[Bonus]:
        """What marking a free square would earn."""
        marks = self.marks | {square}
        return [
            bonus
            for bonus, squares in zip(self.card.bonuses, LINES, strict=True)
            if square in squares and marks.issuperset(squares)
        ]
