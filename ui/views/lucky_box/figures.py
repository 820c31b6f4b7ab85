"""Cards and tokens for the pictures of the rule book and the guide."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from game.lucky_box.cards import Bonus, HeldCard
from game.lucky_box.deck import standard_deck
from game.lucky_box.sheet import Sheet
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.figure import Item
from ui.widgets.lucky_box.card_face import Ink, draw_card
from ui.widgets.lucky_box.numbers import draw_number_card
from ui.widgets.lucky_box.tokens import draw_token


def card_item(
    index: int, *marks: int, called: int = 0, lightning: int = 0, size: int = 220
) -> Item:
    held = HeldCard(standard_deck()[index], frozenset(marks))
    prices = Sheet((held,), lightning=lightning).prices(called) if called else {}
    cheapest = min(filter(None, prices.values()), default=0)
    ink = Ink({spot.square: cost for spot, cost in prices.items() if cost <= cheapest})
    return Item(size + 14, lambda p: draw_card(p, Area.around(QPointF(), size, size), held, ink))


def number_item(number: int | None, *, called: bool = True) -> Item:
    card = Area.around(QPointF(), 88, 120)
    return Item(100, lambda painter: draw_number_card(painter, card, number, called=called))


def tokens_item(bonus: Bonus, count: int = 1, caption: str = "") -> Item:
    def draw(painter: QPainter) -> None:
        for index in range(count):
            draw_token(painter, QPointF((index - (count - 1) / 2) * 54, 0), 34, bonus, rim=True)

    return Item(54 * count + 40, draw, caption)
