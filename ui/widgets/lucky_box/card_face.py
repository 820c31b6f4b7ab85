"""How a card is drawn: its grid, its bonuses, and the marker's strokes."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker

from game.lucky_box.cards import LINES, SQUARES, Bonus, HeldCard
from ui.theme import SMALLEST_TARGET, SMALLEST_TEXT, colour, faded, look, px
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import disc, fill, outline, pen, placed, span
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.drawing.text import draw_figure
from ui.widgets.lucky_box.tokens import draw_token

# A price can stick out over the edge.
_BLEED: Final = 4


@dataclass(frozen=True)
class Ink:
    """What is drawn on a card besides its marks."""

    # Squares that can be marked, with their cost in lightning.
    prices: Mapping[int, int] = field(default_factory=dict)
    # This turn's marks, which can still be erased.
    wet: frozenset[int] = frozenset()
    # How much of a stroke shows, for those being drawn or wiped.
    strokes: Mapping[int, float] = field(default_factory=dict)
    hovered: int | None = None
    # Whose colour the marks take.
    owner: int | None = None


_NO_INK: Final = Ink()


def square_area(card: Area, square: int) -> Area:
    """With half of the gap on each side."""
    # Whole pixels, so that the gaps between cached squares are even.
    pitch = round(card.w * 0.249)
    edge = card.w * 0.4075 - 1.5 * pitch
    return Area(
        card.x + edge + square % 3 * pitch, card.y + edge + square // 3 * pitch, pitch, pitch
    )


def bonus_area(card: Area, line: int) -> Area:
    rim = card.w * 0.882
    if line < 3:
        centre = QPointF(card.x + rim, square_area(card, 3 * line).centre.y())
    else:
        centre = QPointF(square_area(card, line - 3).centre.x(), card.y + rim)
    return Area.around(centre, card.w * 0.19, card.w * 0.19)


def draw_card(painter: QPainter, area: Area, held: HeldCard, ink: Ink = _NO_INK) -> None:
    """As one picture, which can fade as a whole. For a card that is not being played."""
    key = held, *ink.prices.items(), ink.wet, ink.owner
    draw_cached(painter, area, key, partial(draw_layers, held=held, ink=ink), _BLEED)


def draw_layers(painter: QPainter, area: Area, held: HeldCard, ink: Ink) -> None:
    """The printed card and its dry marks are kept as one picture. The rest is laid over that."""
    card, marker = held.card, colour.marker if ink.owner is None else colour.players[ink.owner]
    places, tokens = _places(area.x, area.y, area.w)
    over = {*ink.prices, *ink.wet, *ink.strokes}
    dry = HeldCard(card, held.marks - over)
    draw_cached(painter, area, (dry, marker), partial(_draw_dry, dry, marker))
    for square in sorted(over):
        price, stroke = ink.prices.get(square), ink.strokes.get(square, square in held.marks)
        wet, hovered = square in ink.wet, square == ink.hovered
        face = _Square(card.squares[square], stroke, price and 1, wet, hovered)
        face.lay(painter, places[square], marker)
    for line in held.full_lines:
        if card.bonuses[line] is not Bonus.BLANK:
            ring = partial(_draw_ring, marker=marker)
            draw_cached(painter, tokens[line], ("taken", marker), ring, px(12))
    for square, price in ink.prices.items():
        if price:
            draw_price(painter, square_area(area, square), price)


def _draw_dry(held: HeldCard, marker: str, painter: QPainter, area: Area) -> None:
    card, size, (places, tokens) = held.card, area.w, _places(area.x, area.y, area.w)
    draw_cached(painter, area, "card", _draw_blank)
    for square, place in enumerate(places):
        _Square(card.squares[square], square in held.marks).lay(painter, place, marker)
    for bonus, token in zip(card.bonuses, tokens, strict=True):
        draw_token(painter, token.centre, token.w / 2, bonus)
    if size > 12 * SMALLEST_TEXT:
        corner = Area(area.x + size * 0.79, area.y + size * 0.8, size * 0.2, size * 0.2)
        draw_figure(painter, corner, str(card.id)[-3:], size * 0.045, "soft_ink")


@lru_cache(maxsize=16)
def _places(x: float, y: float, size: float) -> tuple[list[Area], list[Area]]:
    """Those of the squares, and of the bonuses' tokens."""
    card, token = Area(x, y, size, size), 2 * max(size * 0.068, min(10, size * 0.088))
    squares = [square_area(card, square).inset(size * 0.01) for square in SQUARES]
    middles = [bonus_area(card, line).centre for line in range(len(LINES))]
    return squares, [Area.around(middle, token, token) for middle in middles]


def _draw_blank(painter: QPainter, area: Area) -> None:
    fill(painter, area, area.w * 0.07, colour.paper_edge)
    fill(painter, Area(area.x, area.y, area.w, area.w * 0.988), area.w * 0.07, colour.paper)


def _draw_ring(painter: QPainter, token: Area, marker: str) -> None:
    radius = token.w / 2
    disc(painter, token.centre, radius + 0.5, faded(colour.paper, 0.62))
    ring = Area.around(token.centre, radius * 2.55, radius * 2.45)
    outline(painter, ring, radius * 1.25, marker, radius * 0.16)


class _Square(NamedTuple):
    number: int
    # How much of its mark is drawn.
    stroke: float
    # None if it can't be marked, 0 if it is free, and 1 if it costs lightning.
    price: int | None = None
    wet: bool = False
    hovered: bool = False

    def lay(self, painter: QPainter, area: Area, marker: str) -> None:
        if self.stroke in (0, 1):
            draw_cached(painter, area, self, self._draw, 2 + round(area.w * 0.04))
        else:
            self._draw(painter, area)
        # Not kept with the square, or each player's colour would need squares of its own.
        if self.stroke:
            middle = Area(round(area.x), round(area.y), area.w, area.h).centre
            with placed(painter, middle, area.w / 100):
                painter.fillPath(_cross(self.number, self.stroke), faded(marker, 0.92))

    def _draw(self, painter: QPainter, area: Area) -> None:
        radius = area.w * 0.19
        ground = QColor(colour.gold if self.price == 0 else colour.bands[(self.number - 1) // 3])
        if self.wet:
            ground = QColor(colour.pale_gold)
        fill(painter, area, radius, ground.darker(108) if self.hovered else ground)
        if self.price == 0:
            outline(painter, area.inset(-area.w * 0.02), radius, colour.ink, area.w * 0.05)
        elif self.price:
            outline(painter, area.inset(-1), radius, colour.lightning, area.w * 0.04, dashed=True)
        elif look.high_contrast:
            outline(painter, area, radius, colour.ink, 1)
        with placed(painter, QPointF(), opacity=1 - 0.55 * self.stroke):
            draw_figure(painter, area.inset(-area.w), str(self.number), area.w * 0.58, "ink")


@lru_cache(maxsize=64)
def _cross(number: int, drawn: float) -> QPainterPath:
    """Two strokes of a marker, one after the other, with a wobble of the number's own."""
    wobble, strokes = random.Random(number).uniform, QPainterPath()
    for index, side in enumerate((1, -1)):
        start = QPointF(-32 * side + wobble(-4, 4), -32 + wobble(-4, 4))
        end = QPointF(32 * side + wobble(-4, 4), 33 + wobble(-4, 4))
        bend = (start + end + QPointF(wobble(4, 16) * side, -8)) / 2
        if reach := span(drawn, index * 0.5, index * 0.5 + 0.5):
            near, far = start + (bend - start) * reach, bend + (end - bend) * reach
            # One curve, as the round joins of many short lines take ten times as long.
            strokes.moveTo(start)
            strokes.quadTo(near, near + (far - near) * reach)
    return QPainterPathStroker(pen(colour.marker, 10)).createStroke(strokes)


def draw_price(painter: QPainter, square: Area, price: int) -> None:
    # On a small square the bolt would cover the number.
    height, bare = max(15 * look.text_scale, square.w * 0.32), square.w < SMALLEST_TARGET
    width = height * (0.9 if bare else 1.55)
    tag = Area(square.x + square.w * 1.04 - width, square.y - height * 0.26, width, height)

    def draw(painter: QPainter, tag: Area) -> None:
        fill(painter, tag, height / 2, colour.lightning)
        if not bare:
            bolt = tag.centre - QPointF(height * 0.32, 0)
            draw_icon(painter, "bolt", bolt, height * 0.33, colour.white)
        figure = tag.moved(0 if bare else height * 0.27, 0).inset(-height)
        draw_figure(painter, figure, str(price), height * 0.74, "white")

    draw_cached(painter, tag, ("price", price), draw, 2)
