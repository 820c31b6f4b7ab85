"""A hand at one decision, with a tag on each move, and one of them played out."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import Bonus, HeldCard
from game.lucky_box.coach.choices import Choice, price_of
from game.lucky_box.coach.outcomes import Outcome
from game.lucky_box.coach.sight import Sight
from game.lucky_box.events import Keep, Skip
from game.lucky_box.sheet import Spot
from ui.i18n import signed, tr
from ui.theme import Weight, colour, px, text_px
from ui.widgets.controls.base import Drawn, Label, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import disc, fill, outline, placed
from ui.widgets.drawing.text import Style, draw_figure, draw_text, line_height, width_of
from ui.widgets.lucky_box.card_face import Ink, draw_card, square_area
from ui.widgets.lucky_box.numbers import draw_number_card
from ui.widgets.lucky_box.tokens import draw_token

_MOST_TOKENS: Final = 5


class Tag(NamedTuple):
    move: Choice
    text: str
    best: bool = False
    own: bool = False
    # Where the text would cover a neighbour. With none, the best move has a tick.
    short: str = ""

    @property
    def paint(self) -> str:
        if self.best:
            return colour.felt[0]
        return colour.dark_marker if self.own else colour.soft_ink


class Position(NamedTuple):
    sight: Sight
    # The best first.
    tags: tuple[Tag, ...] = ()
    tried: Outcome | None = None

    def layout(self, area: Area) -> tuple[Area, dict[HeldCard, Area]]:
        """The place of what is to be played, and those of the cards. Full ones are left out."""
        sheet, area, gap = self.sight.sheet, area.inset(px(4), px(8)), px(12)
        cards = [*map(HeldCard, sheet.offer), *(h for h in sheet.cards if not h.complete)]
        side = area.left(0 if sheet.offer else text_px(14) * 4.6, px(6))
        places = area.squares(len(cards), gap, px(300))
        return side.moved(places[0].x - area.x if places else 0, 0), dict(
            zip(cards, places, strict=True)
        )

    def targets(self, area: Area) -> list[tuple[Area, Tag]]:
        """Each square, offered card or pass, with the best of the moves that take it."""
        side, cards = self.layout(area)
        places = {held.card.id: place for held, place in cards.items()}
        found: dict[object, tuple[Area, Tag]] = {}
        for tag in self.tags:
            move, taken = tag.move, dict[object, Area]()
            if isinstance(move, Keep):
                taken = {card: places[card] for card in move.cards}
            elif isinstance(move, Skip):
                taken = {move: _beside(side)[2]}
            else:
                taken = {Spot(move.card, move.square): square_area(places[move.card], move.square)}
            for key, place in taken.items():
                # The player's own move keeps its tag, unless the card is among the best too.
                if key not in found or (tag.own and not found[key][1].best):
                    found[key] = place, tag
        return list(found.values())

    def draw(self, painter: QPainter, area: Area) -> None:
        sight, (side, cards) = self.sight, self.layout(area)
        spots, move = self.tried.spots if self.tried else [], self.tried and self.tried.move
        marks = (tag.move for tag in self.tags if not isinstance(tag.move, Keep | Skip))
        free = {Spot(m.card, m.square) for m in marks if not price_of(sight, m)}.difference(spots)
        for held, place in cards.items():
            card = held.card.id
            wet = frozenset(spot.square for spot in spots if spot.card == card)
            ink = Ink({spot.square: 0 for spot in free if spot.card == card}, wet)
            aside = bool(sight.sheet.offer) and held.card not in sight.sheet.offer
            with placed(painter, QPointF(), opacity=0.6 if aside else 1):
                draw_card(painter, place, HeldCard(held.card, held.marks | wet), ink)
            if isinstance(move, Keep) and card in move.cards:
                outline(painter, place.inset(-px(5)), place.w * 0.09, colour.gold, px(5))
            for square in wet:
                _draw_order(painter, square_area(place, square), spots.index(Spot(card, square)))
        if self.tried and self.tried.price:
            paid = next(place for held, place in cards.items() if held.card.id == spots[0].card)
            _draw_price(
                painter, square_area(paid, spots[0].square).moved(px(8), 0), self.tried.price
            )
        if not sight.sheet.offer:
            self._draw_side(painter, side)
        # The tags that stand out are drawn over the others.
        for place, tag in sorted(self.targets(area), key=lambda each: each[1].best or each[1].own):
            _draw_tag(painter, place, tag)

    def _draw_side(self, painter: QPainter, side: Area) -> None:
        sheet, (number, lightning, pass_) = self.sight.sheet, _beside(side)
        if self.sight.called:
            draw_number_card(
                painter, number.centred(w=number.h * 0.74), self.sight.called, called=True
            )
        places = number.squares(len(sheet.waiting), 2, number.w * 0.8)
        for bonus, place in zip(sheet.waiting, places, strict=True):
            draw_token(painter, place.centre, place.w / 2, bonus, rim=True)
        bolt = lightning.left(lightning.w / 2).centre
        draw_token(painter, bolt, lightning.h * 0.42, Bonus.BOLT, rim=True)
        left = (self.tried.sheet if self.tried else sheet).lightning
        draw_text(painter, lightning, str(left), Style(20, Weight.BLACK, align="centre"))
        if any(isinstance(tag.move, Skip) for tag in self.tags):
            chosen = self.tried and isinstance(self.tried.move, Skip)
            fill(painter, pass_, px(10), colour.gold if chosen else colour.paper)
            words = Style(14, Weight.BOLD, "ink", "centre")
            draw_text(painter, pass_.top(pass_.h * 0.72), tr("pass", "a move"), words)


def _beside(side: Area) -> tuple[Area, Area, Area]:
    """The places of the number, the lightning and the pass."""
    column = side.centred(h=side.w * 2.7)
    unit = column.h / 2.7
    return column.top(unit * 1.25, unit * 0.1), column.top(unit * 0.5, unit * 0.1), column


def _draw_order(painter: QPainter, square: Area, order: int) -> None:
    outline(painter, square, square.w * 0.22, colour.number, px(4))
    radius, corner = text_px(14) * 0.68, QPointF(square.x + px(4), square.y + px(4))
    disc(painter, corner, radius, colour.number)
    draw_figure(painter, Area.around(corner, 60, 60), str(order + 1), text_px(14), "white")


def _draw_price(painter: QPainter, square: Area, price: int) -> None:
    """Dark and cornered, as no bonus is."""
    height = max(text_px(14) * 1.15, square.w * 0.34)
    tag = Area(square.x + square.w - height * 1.9, square.y - height * 0.6, height * 2.1, height)
    fill(painter, tag, height * 0.15, colour.ink)
    draw_icon(painter, "bolt", tag.right(height * 0.8).centre, height * 0.34, colour.white)
    draw_figure(painter, tag.inset(-height), signed(-price), height * 0.76, "white")


def _draw_tag(painter: QPainter, place: Area, tag: Tag) -> None:
    # As far into its own square as the figure there allows.
    lift = max(2, place.h * 0.2 - text_px(14) * 0.45)
    centre, room = QPointF(place.centre.x(), place.y + place.h - lift), place.w * 1.25
    if isinstance(tag.move, Keep):
        # The corner of a card is blank.
        centre, room = QPointF(place.x + place.w * 0.88, place.y + place.h * 0.92), place.w * 0.33
    fits = width_of(tag.text, 14) <= room
    text = tag.text if fits else tag.short or ("" if tag.best else tag.text)
    height = text_px(14) * 1.15
    pill = Area.around(centre, max(height * 1.4, width_of(text, 14) + px(8)), height)
    fill(painter, pill.inset(-1), pill.h, colour.paper)
    fill(painter, pill, pill.h / 2, tag.paint)
    if text:
        draw_text(painter, pill.inset(-px(10)), text, Style(14, Weight.BOLD, "white", "centre"))
    else:
        draw_icon(painter, "tick", centre, height * 0.36, colour.white)


class PositionPicture(Label):
    position = Drawn[Position | None](None)

    def draw(self, painter: QPainter) -> None:
        if self.position:
            self.position.draw(painter, Area.of(self))


class TriedCards(Pressable):
    """A click tries the nearest move, so that small squares are easy to hit; a key, the next."""

    tried = Signal(object)
    repeats = True
    position = Drawn[Position | None](None)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, self._try_the_next)

    def draw(self, painter: QPainter) -> None:
        if self.position:
            self.position.draw(painter, Area.of(self))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def distance(target: tuple[Area, Tag]) -> float:
            return (target[0].centre - event.position()).manhattanLength()

        position = self.position
        if not position or not (targets := position.targets(Area.of(self))):
            return
        place, tag = min(targets, key=distance)
        if distance((place, tag)) > place.w * 1.2:
            return
        move, kept = tag.move, position.tried and position.tried.move
        if isinstance(move, Keep) and isinstance(kept, Keep) and len(kept.cards) > 1:
            # The card changes sides, by the best choice that leaves the others as they were.
            card = next(
                h.card.id for h, at in position.layout(Area.of(self))[1].items() if at == place
            )
            keeps = (each.move for each in position.tags if isinstance(each.move, Keep))
            swaps = ((keep, set(keep.cards) ^ set(kept.cards)) for keep in keeps)
            move = next(keep for keep, changed in swaps if card in changed and len(changed) == 2)
        self.tried.emit(move)

    def _try_the_next(self) -> None:
        if self.position and (moves := [tag.move for tag in self.position.tags]):
            tried = self.position.tried
            self.tried.emit(moves[(moves.index(tried.move) + 1) % len(moves) if tried else 0])


class MoveRow(Pressable):
    repeats = True
    tag = Drawn[Tag]()
    _words = Drawn(("", ""))
    _won = Drawn[Sequence[Bonus]](())

    def show_move(self, tag: Tag, move: str, deed: str, won: Sequence[Bonus]) -> None:
        self.tag, self._words, self._won = tag, (move, deed), won
        self.setAccessibleName(f"{tag.text}: {move}. {deed}")

    def draw(self, painter: QPainter) -> None:
        area, tag = Area.of(self).inset(1), self.tag
        fill(painter, area, px(12), tag.paint if tag.best or tag.own else colour.glass)
        if self.isChecked() or self.hovered:
            outline(painter, area, px(12), colour.gold, px(3 if self.isChecked() else 1))
        area = area.inset(px(10), 0)
        figure = area.left(max(text_px(15) * 4.2, width_of(tr("best", "a move"), 15)), px(6))
        draw_text(painter, figure, tag.text, Style(17, Weight.BLACK, align="centre"))
        spare = area.w - max(width_of(words, 14) for words in self._words)
        for bonus in self._won[: max(0, min(_MOST_TOKENS, int(spare // px(30))))][::-1]:
            draw_token(painter, area.right(px(30)).centre, px(13), bonus, rim=True)
        area = area.centred(h=2 * line_height(16))
        draw_text(painter, area.top(area.h / 2), self._words[0], Style(16, Weight.BOLD))
        draw_text(painter, area, self._words[1], Style(15))
