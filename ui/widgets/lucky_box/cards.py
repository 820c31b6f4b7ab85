"""Cards on the table: those that a player holds, and those on offer."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from math import pi, sin

from PySide6.QtCore import QEvent, QPointF, Signal
from PySide6.QtGui import QEnterEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import LINES, SQUARES, Card, HeldCard
from ui.i18n import current_language, tr
from ui.theme import Ms, colour, faded, px
from ui.widgets.controls.base import Canvas, Drawn, Label, Overlay, Painted, Pressable, numbered
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import Curve, tween
from ui.widgets.drawing.paint import disc, fill, focus_ring, outline, placed, shadow, span
from ui.widgets.drawing.text import draw_figure
from ui.widgets.lucky_box.card_face import Ink, bonus_area, draw_card, draw_layers, square_area
from ui.wording.cards import bonus_meaning, line_name, on_offer, square_name


class _BonusSpot(Overlay, Label):
    draw = Painted.draw


class _BonusSpots(list[_BonusSpot]):
    """A place to point at for each of a card's bonuses."""

    _named: Hashable = None

    def __init__(self, card: Painted) -> None:
        super().__init__(_BonusSpot(card) for _ in LINES)

    def show_bonuses(self, held: HeldCard) -> None:
        full = held.full_lines
        if (named := (held.card.bonuses, *full, current_language())) != self._named:
            self._named = named
            for line, (spot, bonus) in enumerate(zip(self, held.card.bonuses, strict=True)):
                spot.say(line_name(line, bonus, line in full))
                explain(spot, bonus_meaning(bonus))

    def arrange(self, card: Area) -> None:
        for line, spot in enumerate(self):
            bonus_area(card, line).put(spot)


class Square(Overlay, Pressable):
    # The mouse has come or gone.
    pointed = Signal()

    price: int | None = None
    _named: Hashable = None

    def show_square(self, held: HeldCard, index: int, price: int | None) -> None:
        named = held.card, index in held.marks, price, current_language()
        if named == self._named:
            return
        self._named, self.price, self.tab_stop = named, price, price is not None
        self.choose(index in held.marks)
        self.setAccessibleName(square_name(held, index, price))
        explain(self, tr("Costs %n lightning", None, price) if price else "")

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit()

    def draw_focus(self, painter: QPainter) -> None:
        # The usual dark ring would look like the edge of any square that fits.
        area, radius = Area.of(self), self.width() * 0.2
        outline(painter, area, radius, colour.white, area.w * 0.2)
        outline(painter, area, radius, colour.number, area.w * 0.14)


class HandCard(Canvas):
    square_clicked = Signal(int)

    held = Drawn[HeldCard]()
    _ink = Drawn(Ink())
    _worth = Drawn(0)
    _changing = Drawn(frozenset[int]())
    _wiped = Drawn(False)
    _stroke = tween(Ms.STROKE)
    _stamp = tween(Ms.POP, Curve.OutBack)
    _wipe = tween(Ms.WIPE)

    def __init__(self, parent: QWidget, held: HeldCard) -> None:
        super().__init__(parent)
        self.held = held
        self.squares = [self._make_square(square) for square in SQUARES]
        self.bonuses = _BonusSpots(self)
        self._told: object = None
        self._aside = False, False

    def show_card(
        self, held: HeldCard, prices: Mapping[int, int], wet: frozenset[int], worth: int, owner: int
    ) -> None:
        """`worth` is what the card scores if it is full."""
        told = held, prices, wet, worth, owner, current_language()
        if told == self._told:
            return
        before, self.held, self._told = self.held, held, told
        self._ink, self._worth = Ink(prices, wet, owner=owner), worth
        if before.card != held.card:
            self._changing, self._wiped = frozenset(), False
        elif before.marks != held.marks:
            self._changing, self._wiped = before.marks ^ held.marks, False
            self._stroke.play()
            if held.complete:
                self._stamp.play(Ms.STROKE)
        self.setAccessibleName(tr("Card {id}").format(id=held.card.id))
        self.bonuses.show_bonuses(held)
        for index, square in enumerate(self.squares):
            square.show_square(held, index, prices.get(index))
        self._point()

    def set_aside(self, aside: bool, *, small: bool) -> None:
        """While cards are on offer its squares can't be pressed, nor small ones reached."""
        if self._aside != (aside, small):
            self._aside = aside, small
            for square in self.squares:
                square.setEnabled(not aside)
                square.setHidden(aside and small)

    def wipe(self) -> None:
        self._wiped = True
        self._wipe.play(Ms.POP)

    def arrange(self) -> None:
        for index, square in enumerate(self.squares):
            square_area(Area.of(self), index).put(square)
        self.bonuses.arrange(Area.of(self))

    def draw(self, painter: QPainter) -> None:
        area, held, drawn = Area.of(self), self.held, self._stroke.progress
        changing = self._changing if drawn < 1 else ()
        strokes = {square: drawn if square in held.marks else 1 - drawn for square in changing}
        wiped = self._wipe.progress if self._wiped else 0
        if self._wiped:
            # The cloth goes over the rows to and fro.
            order = (0, 1, 2, 5, 4, 3, 6, 7, 8)
            strokes = {sq: 1 - span(wiped, i / 10, (i + 1) / 10) for i, sq in enumerate(order)}
            held = held if wiped < 0.9 else HeldCard(held.card)
        draw_layers(painter, area, held, replace(self._ink, strokes=strokes))
        if 0 < wiped < 0.95:
            self._draw_cloth(painter, area, wiped / 0.9)
        if self.held.complete:
            self._draw_stamp(painter, area, span(wiped, 0.85, 1))

    def _point(self) -> None:
        lit = (*self._ink.prices, *self._ink.wet)
        hovered = next((at for at in lit if self.squares[at].hovered), None)
        self._ink = replace(self._ink, hovered=hovered)

    def _draw_cloth(self, painter: QPainter, area: Area, progress: float) -> None:
        across = 0.41 + 0.3 * sin(progress * 3 * pi - pi / 2)
        at = QPointF(area.w * across, area.w * (0.1 + 0.62 * min(1.0, progress)))
        with placed(painter, at, area.w * 0.17, -14):
            shadow(painter, Area(-1, -0.7, 2, 1.4), 0.3, 0.3)
            fill(painter, Area(-1, -0.6, 2, 1.4), 0.3, colour.ink)
            fill(painter, Area(-1, -0.75, 2, 1.25), 0.3, colour.timber)
            fill(painter, Area(-0.75, -0.55, 1.5, 0.16), 0.08, faded(colour.white, 0.3))

    def _draw_stamp(self, painter: QPainter, area: Area, grown: float) -> None:
        """In the corner while the round lasts; large, in the middle, once the card is wiped."""
        centre = QPointF(area.w, area.w) * (0.872 - 0.46 * grown)
        radius = area.w * (0.118 + 0.16 * grown) * self._stamp.progress
        if radius > 10:
            disc(painter, centre, radius, colour.gold_edge)
            disc(painter, centre, radius * 0.9, colour.gold)
            place = Area.around(centre, area.w, area.w)
            draw_figure(painter, place, f"+{self._worth}", radius * 0.8, "ink")

    def _make_square(self, index: int) -> Square:
        square = numbered(Square(self), self.square_clicked, index)
        square.pointed.connect(self._point)
        return square


class OfferedCard(Pressable):
    card = Drawn[Card]()
    _deal = tween(Ms.FLIP, Curve.OutCubic)

    def __init__(self, parent: QWidget, card: Card) -> None:
        super().__init__(parent)
        self.card = card
        self._bonuses = _BonusSpots(self)

    def show_card(self, card: Card, *, picked: bool, place: int) -> None:
        if card != self.card or not self.accessibleName():
            self._deal.play(place * Ms.TUMBLE_STAGGER * 3)
        self.card = card
        self.choose(picked)
        self._bonuses.show_bonuses(HeldCard(card))
        self.setAccessibleName(on_offer(card))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._bonuses.arrange(self._face())

    def draw(self, painter: QPainter) -> None:
        area, face = Area.of(self), self._face()
        if not self._deal.progress:
            return
        painter.setOpacity(self._deal.progress)
        if self.isChecked() or self.hovered:
            glow = faded(colour.gold, 1 if self.isChecked() else 0.45)
            outline(painter, area, area.w * 0.1, glow, area.w * 0.026)
        draw_card(painter, face, HeldCard(self.card))
        if self.isChecked():
            corner = QPointF(face.x + face.w * 0.885, face.y + face.w * 0.885)
            disc(painter, corner, face.w * 0.115, colour.gold)
            draw_icon(painter, "tick", corner, face.w * 0.075, colour.ink)

    def draw_focus(self, painter: QPainter) -> None:
        focus_ring(painter, self._face().inset(-px(2)), self.width() * 0.08)

    def _face(self) -> Area:
        return Area.of(self).inset(self.width() * 0.036)
