"""How a card is drawn: its grid, its bonuses, and the marker's strokes."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from game.lucky_box.cards import SQUARES, Bonus, HeldCard
from ui.theme import SMALLEST_TEXT, colour, faded
from ui.widgets.area import Area
from ui.widgets.icons import draw_icon
from ui.widgets.lucky_box.tokens import draw_token
from ui.widgets.paint import disc, fill, outline, pen, span
from ui.widgets.text import draw_figure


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


def square_area(card: Area, square: int) -> Area:
    """With half of the gap on each side."""
    pitch, edge = card.w * 0.249, card.w * 0.034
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


def draw_card(painter: QPainter, area: Area, held: HeldCard, ink: Ink | None = None) -> None:
    ink, size = ink or Ink(), area.w
    fill(painter, area, size * 0.07, colour.paper_edge)
    fill(painter, Area(area.x, area.y, size, size * 0.988), size * 0.07, colour.paper)
    for square in SQUARES:
        _draw_square(painter, square_area(area, square).inset(size * 0.01), held, square, ink)
    full = held.full_lines
    for line, bonus in enumerate(held.card.bonuses):
        centre, radius = bonus_area(area, line).centre, max(size * 0.068, min(10, size * 0.088))
        draw_token(painter, centre, radius, bonus)
        if line in full and bonus is not Bonus.BLANK:
            disc(painter, centre, radius + 0.5, faded(colour.paper, 0.62))
            ring = Area.around(centre, radius * 2.55, radius * 2.45)
            outline(painter, ring, radius * 1.25, colour.marker, size * 0.011)
    for square, price in ink.prices.items():
        if price:
            _draw_price(painter, square_area(area, square), price)
    if size > 12 * SMALLEST_TEXT:
        corner = Area.around(
            QPointF(area.x + size * 0.89, area.y + size * 0.9), size * 0.2, size * 0.2
        )
        draw_figure(painter, corner, str(held.card.id)[-3:], size * 0.045, "soft_ink")


def _draw_square(painter: QPainter, area: Area, held: HeldCard, square: int, ink: Ink) -> None:
    number, price, radius = held.card.squares[square], ink.prices.get(square), area.w * 0.19
    stroke = ink.strokes.get(square, float(square in held.marks))
    ground = QColor(colour.gold if price == 0 else colour.bands[(number - 1) // 3])
    if square in ink.wet:
        ground = QColor(colour.pale_gold)
    fill(painter, area, radius, ground.darker(108) if square == ink.hovered else ground)
    if price is None:
        outline(painter, area, radius, colour.grid, 1)
    elif price == 0:
        outline(painter, area.inset(-area.w * 0.02), radius, colour.ink, area.w * 0.05)
    else:
        outline(painter, area.inset(-1), radius, colour.lightning, area.w * 0.04, dashed=True)
    painter.save()
    painter.setOpacity(painter.opacity() * (1 - 0.55 * stroke))
    draw_figure(painter, area.inset(-area.w), str(number), area.w * 0.58, "ink")
    painter.restore()
    if stroke:
        draw_cross(painter, area, stroke, held.card.id * 9 + square)


def draw_cross(painter: QPainter, area: Area, drawn: float, hand: int) -> None:
    """Two strokes of a marker. `hand` gives each square a wobble of its own."""
    wobble = random.Random(hand).uniform
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded(colour.marker, 0.92), area.w * 0.1))
    for index, side in enumerate((1, -1)):
        start = QPointF(-0.32 * side + wobble(-0.04, 0.04), -0.32 + wobble(-0.04, 0.04))
        end = QPointF(0.32 * side + wobble(-0.04, 0.04), 0.33 + wobble(-0.04, 0.04))
        bow = QPointF(wobble(0.04, 0.16) * side, -0.08)
        if reach := span(drawn, index * 0.5, index * 0.5 + 0.5):
            steps = [reach * step / 8 for step in range(9)]
            points = [start + (end - start) * t + bow * (t * (1 - t)) for t in steps]
            painter.drawPolyline([area.centre + point * area.w for point in points])


def _draw_price(painter: QPainter, square: Area, price: int) -> None:
    height = max(16.0, square.w * 0.32)
    tag = Area(
        square.x + square.w * 1.04 - height * 1.55, square.y - height * 0.26, height * 1.55, height
    )
    fill(painter, tag, height / 2, colour.lightning)
    draw_icon(painter, "bolt", tag.centre - QPointF(height * 0.32, 0), height * 0.33, colour.white)
    draw_figure(
        painter, tag.moved(height * 0.27, 0).inset(-height), str(price), height * 0.74, "white"
    )
