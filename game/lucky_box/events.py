"""What can happen in Lucky Box."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from game.core.players import End, HintRule, Join, SeatEvent
from game.lucky_box.cards import Bonus, Card, Deck, Number

Square = Annotated[int, Meta(ge=0, le=8)]


class Options(Struct, frozen=True):
    # This and `together` set the pace. The rules are the same in each.
    round_by_round: bool = False
    # The family's own cards, in place of the bundled ones.
    deck: Deck | None = None
    together: bool = False
    hints: HintRule = None

    # A game without them keeps the record, and so the identity, that the first release gave it.
    new_fields: ClassVar = {"together": 1}


class Offer(Struct, frozen=True, tag="offer"):
    player: int
    cards: tuple[Card, ...]


class Keep(Struct, frozen=True, tag="keep"):
    player: int
    cards: tuple[int, ...]


class Numbers(Struct, frozen=True, tag="numbers"):
    values: Annotated[tuple[Number, ...], Meta(min_length=9, max_length=9)]


class Mark(Struct, frozen=True, tag="mark"):
    player: int
    card: int
    square: Square


class Skip(Struct, frozen=True, tag="skip"):
    player: int


class BonusMark(Struct, frozen=True, tag="bonus"):
    player: int
    bonus: Bonus
    card: int
    square: Square


Move = Mark | Skip | BonusMark
Event = Offer | Keep | Numbers | Move | Join | End | SeatEvent
