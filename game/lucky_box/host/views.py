"""What one seat may know of a table of Lucky Box."""

from collections.abc import Hashable
from enum import StrEnum
from typing import Final

from msgspec import Struct

from game.host.views import EarlyEnd, TableView
from game.lucky_box.cards import Bonus, HeldCard
from game.lucky_box.chain import Link
from game.lucky_box.coach.sight import Sight
from game.lucky_box.host.paces import Pace, Phase
from game.lucky_box.rules import ROUNDS
from game.lucky_box.scoring import Score, live_score
from game.lucky_box.sheet import Sheet, Spot


class Doing(StrEnum):
    # With something to decide.
    PICKING = "picking"
    MARKING = "marking"
    BONUS = "bonus"
    LIGHTNING_OR_PASS = "lightning-or-pass"
    # Settled.
    PICKED = "picked"
    MARKED = "marked"
    PASSED = "passed"
    NOTHING_FITS = "nothing-fits"
    ALL_FULL = "all-full"
    SCORING = "scoring"
    # Not this seat's turn, or not to be told.
    OUT_OF_SIGHT = "out-of-sight"
    WAITING = "waiting"
    GONE = "gone"

    @property
    def undecided(self) -> bool:
        return self in _UNDECIDED


_UNDECIDED: Final = {Doing.PICKING, Doing.MARKING, Doing.BONUS, Doing.LIGHTNING_OR_PASS}


class Hand(Struct, frozen=True):
    """All that lies in front of one player."""

    sheet: Sheet
    doing: Doing
    # This turn's marks, which can still be erased.
    chain: tuple[Link, ...] = ()
    # While the round is scored: the cards as they lay, with the full ones.
    wiping: tuple[HeldCard, ...] = ()
    # And what its moons would score, if the game ended here.
    moon_points: int = 0
    # The rest, and the sheet's offer, is for the owner alone.
    picked: tuple[int, ...] = ()
    # The squares that can be marked now, with their cost in lightning.
    lit: tuple[tuple[Spot, int], ...] = ()
    # The waiting bonus that the next mark uses.
    bonus: Bonus | None = None
    # What the dashed squares cost, now and after reaching for lightning. With 0 there are none.
    price: int = 0
    next_price: int = 0

    @property
    def may_reach(self) -> bool:
        return self.next_price != self.price

    @property
    def prices(self) -> dict[Spot, int]:
        return dict(self.lit)

    @property
    def score(self) -> Score:
        return live_score(self.sheet)

    @property
    def may_erase(self) -> bool:
        return bool(self.chain) or self.doing is Doing.PASSED

    @property
    def open_cards(self) -> tuple[HeldCard, ...]:
        """A card that was filled in this turn counts, as its last mark can be erased."""
        wet = {link.spot.card for link in self.chain}
        return tuple(held for held in self.sheet.cards if not held.complete or held.card.id in wet)


class View(TableView, frozen=True, kw_only=True):
    pace: Pace
    phase: Phase
    # Whose turn it is. Of a replay's move, who made it, even where all play at once.
    mover: int
    # Counted from 0.
    round: int
    revealed: tuple[int, ...]
    # By this seat; in an onlooker's view, by all but a latecomer.
    cards_kept: int
    hands: tuple[Hand, ...]
    # What a hint or a computer goes on, while the seat has something to decide.
    sight: Sight | None
    may_go_on: bool
    # Whose turn can be taken back.
    last_turn: int | None
    # The laptop is changing hands, and takes no press.
    handing_over: bool
    # A turn ends by itself once its marks are made.
    quick: bool
    # Everyone has settled, and the table is counting down to its next step.
    count: int | None

    @property
    def hand(self) -> Hand:
        assert self.seat is not None
        return self.hands[self.seat]

    @property
    def last_round(self) -> bool:
        return self.round == ROUNDS - 1 or self.early_end is EarlyEnd.ASKED

    @property
    def position(self) -> Hashable:
        return self.sight and self.sight.sheet
