"""One player's cards, laid out as large as they fit."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import Card, HeldCard
from game.lucky_box.sheet import Spot
from ui.i18n import tr
from ui.theme import Weight, colour, faded, px
from ui.widgets.controls.base import Canvas, Drawn, Label, Pool
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, line_height
from ui.widgets.lucky_box.cards import HandCard, OfferedCard, Square

# The width of a card whose squares are 28 px, and the gap between cards on a shared screen.
LEAST_CARD: Final = 106
CARD_GAP: Final = 3
# In a draft, so that nobody takes a card that they hold for one on offer.
_HELD_SHARE: Final = 0.7


class Hand(Canvas):
    touched = Signal(object)
    picked = Signal(int)
    wiped = Signal()

    _divider = Drawn[Area | None](None)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._held: Sequence[HeldCard] = ()
        self._on_offer: Sequence[Card] = ()
        self.cards, self.offered = Pool(self._make_card), Pool(self._make_offer)
        # On a shared screen, the cards held during a draft lie small beside the offer.
        self.shared = False
        self._caption = Label(self, Style(15, Weight.BOLD, "soft_paper", "centre"))

    def card(self, card_id: int) -> HandCard:
        return next(card for card in self.cards if card.held.card.id == card_id)

    def square(self, spot: Spot) -> Square:
        return self.card(spot.card).squares[spot.square]

    def show_cards(
        self,
        cards: Sequence[HeldCard],
        prices: Mapping[Spot, int],
        wet: Collection[Spot],
        worth: int,
        owner: int,
    ) -> None:
        self._held = cards
        for card, held in self.cards.pair(cards):
            own = {spot.square: cost for spot, cost in prices.items() if spot.card == held.card.id}
            fresh = frozenset(spot.square for spot in wet if spot.card == held.card.id)
            card.show_card(held, own, fresh, worth, owner)

    def show_offer(self, cards: Sequence[Card], picked: Collection[int]) -> None:
        self._on_offer = cards
        for place, (offered, card) in enumerate(self.offered.pair(cards)):
            offered.show_card(card, picked=card.id in picked, place=place)
        for held in self.cards:
            held.set_aside(bool(cards), small=self.shared)
        self._caption.say(tr("The cards that you hold"))
        self._caption.setVisible(bool(self.offered and self.cards) and not self.shared)

    def card_width(self, area: Area) -> int:
        """If the hand were given this area."""
        return int(self._places(area, max(1, len(self.cards)))[0].w)

    def arrange(self) -> None:
        area, divider = Area.of(self), None
        if not (self.offered and self.cards):
            self._spread(area, self.offered or self.cards)
        elif self.shared:
            offer, divider, held = max(self._drafts(area), key=self._how_large)
            self._spread(offer, self.offered)
            self._spread(held, self.cards, _HELD_SHARE * self.offered[0].width())
        else:
            self._spread(area.top(area.h * 0.56), self.offered)
            area = area.centred(h=line_height(15) + area.w / len(self.cards))
            area.top(line_height(15), px(2)).put(self._caption)
            self._spread(area, self.cards)
        self._divider = divider

    def draw(self, painter: QPainter) -> None:
        if self._divider:
            fill(painter, self._divider, 1, faded(colour.paper, 0.35))

    def _drafts(self, whole: Area) -> Iterator[tuple[Area, Area, Area]]:
        """The ways to lay the offer, a line, and the cards that are held: across, or down."""
        area, count = whole.inset(0), len(self.offered)
        size = min(area.h, max(LEAST_CARD, area.w * 0.6 / count))
        yield area.left(count * (size + CARD_GAP), 2), area.left(2, 5), area
        area = whole.inset(0)
        size = min((area.w + CARD_GAP) / count - CARD_GAP, max(LEAST_CARD, area.h * 0.56))
        yield area.top(size, 4), area.top(2, 4), area

    def _how_large(self, draft: tuple[Area, Area, Area]) -> float:
        offered, held = self._places(draft[0], len(self.offered))[0].w, self.card_width(draft[2])
        return offered * min(held, _HELD_SHARE * offered)

    def _places(self, area: Area, count: int, most: float = 0) -> list[Area]:
        gap = CARD_GAP if self.shared else px(12 if count < 4 else 5)
        return area.squares(count, gap, most or px(360))

    def _spread(self, area: Area, cards: Sequence[QWidget], most: float = 0) -> None:
        for card, place in zip(cards, self._places(area, len(cards), most), strict=True):
            size = int(place.w + 0.01)
            Area(round(place.x), round(place.y), size, size).put(card)

    def _make_card(self, place: int) -> HandCard:
        card = HandCard(self, self._held[place], place)
        card.wiped.connect(self.wiped)
        card.square_clicked.connect(lambda at: self.touched.emit(Spot(card.held.card.id, at)))
        return card

    def _make_offer(self, place: int) -> OfferedCard:
        offered = OfferedCard(self, self._on_offer[place])
        offered.clicked.connect(lambda: self.picked.emit(offered.card.id))
        return offered
