"""A card for each player's word: blank while they think, then face down, then turned over."""

from collections.abc import Sequence
from functools import partial
from math import ceil, cos, pi
from typing import Final

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from ui.presenters.word_dice.cards import CardFacts, Side
from ui.theme import Ms, Weight, colour, faded, px, target, text_px
from ui.widgets.controls.base import Canvas, Drawn, Pool, Pressable
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import tween
from ui.widgets.drawing.paint import fill, outline, placed
from ui.widgets.drawing.text import Style, draw_text, line_height, shortened, width_of
from ui.widgets.table.avatar import draw_avatar, draw_crown

# Of a card in a single row, in heights of the smallest text.
_LEAST_WIDTH: Final = 10
_BLANK: Final = CardFacts(None, "", Side.BLANK)


class WordCard(Pressable):
    cached = True
    facts = Drawn(_BLANK)
    _before = Drawn(_BLANK)
    _flip = tween(Ms.FLIP)

    def show_facts(self, facts: CardFacts) -> None:
        if facts.side is not self.facts.side and facts.side is not Side.BLANK:
            self._before = self.facts
            self._flip.play()
        self.facts = facts
        self.tab_stop = facts.pickable
        self.setAccessibleName(facts.spoken)

    def draw(self, painter: QPainter) -> None:
        area, turned = Area.of(self).inset(1), self._flip.progress
        facts = self.facts if turned >= 0.5 else self._before
        painter.translate(0, area.centre.y())
        painter.scale(1, max(0.02, abs(cos(turned * pi))))
        painter.translate(0, -area.centre.y())
        self._draw_face(painter, area, facts)
        inside = area.inset(px(8), 1)
        if inside.w > text_px(14) * 7:
            radius = min(px(17), inside.w * 0.09)
            self._draw_owner(painter, inside.left(2 * radius, px(7)).centre, radius, facts)
        self._draw_words(painter, inside, facts)

    def _draw_face(self, painter: QPainter, area: Area, facts: CardFacts) -> None:
        radius = px(12)
        if facts.side is Side.BLANK:
            fill(painter, area, radius, faded(colour.glass, 1 if facts.lit else 0.3))
            if not facts.lit:
                outline(painter, area, radius, faded(colour.paper, 0.45), max(1, px(2)), True)
        elif facts.side is Side.COVERED:
            fill(painter, area, radius, QColor(colour.players[facts.token or 0]).darker(150))
            stitches = faded(colour.paper, 0.6)
            outline(painter, area.inset(px(3)), radius - px(3), stitches, max(1, px(1)), True)
        else:
            warm = facts.token is None or (self.hovered and facts.pickable)
            fill(painter, area, radius, colour.pale_gold if warm else colour.paper)
        if facts.lit:
            outline(painter, area, radius, colour.gold, px(4))

    def _draw_owner(self, painter: QPainter, at: QPointF, radius: float, facts: CardFacts) -> None:
        if facts.token is None:
            draw_icon(painter, "bulb", at, radius * 0.85, colour.star)
            return
        draw_avatar(painter, at, radius, facts.token, facts.name)
        if facts.crowned:
            with placed(painter, at - QPointF(radius * 0.5, radius * 0.95), angle=-22):
                draw_crown(painter, QPointF(), radius * 0.55)

    def _draw_words(self, painter: QPainter, area: Area, facts: CardFacts) -> None:
        is_open = facts.side is Side.OPEN
        tone, soft = ("ink", "soft_ink") if is_open else ("paper", "soft_paper")
        area = area.centred(h=line_height(14) + line_height(20) - px(4))
        above = area.top(min(line_height(14), area.h / 2))
        figure = Style(17, Weight.BLACK, "dark_marker" if facts.lost else tone, "right")
        if facts.points:
            place = above.right(width_of(facts.points, 17, Weight.BLACK), px(4))
            draw_text(painter, place.inset(0, -px(3)), facts.points, figure)
        name = Style(14, Weight.BOLD, soft)
        draw_text(painter, above.inset(0, -1), shortened(facts.name, above.w - 2, name), name)
        if facts.side is Side.COVERED:
            tick = area.left(text_px(14), px(4))
            draw_icon(painter, "tick", tick.centre, tick.w / 2, colour.gold)
        size, weight = (20, Weight.BLACK) if is_open else (15, Weight.PLAIN)
        text = shortened(facts.text, area.w - 2, Style(14, weight))
        draw_text(painter, area.inset(0, -1), text, Style(size, weight, tone))


class WordCards(Canvas):
    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards = Pool(lambda at: WordCard(self, partial(self.picked.emit, at)))

    def show_cards(self, cards: Sequence[CardFacts]) -> None:
        for card, facts in self.cards.pair(cards):
            card.show_facts(facts)
        self.arrange()

    @property
    def _rows(self) -> int:
        return 1 + (len(self.cards) * text_px(14) * _LEAST_WIDTH > self.width())

    def height_at(self, width: float) -> float:
        self.resize(round(width), self.height())
        return self._rows * (max(target(58), line_height(14, 2) + 6) + px(6)) - px(6)

    def arrange(self) -> None:
        across = ceil(len(self.cards) / self._rows)
        for index, row in enumerate(Area.of(self).rows(self._rows, px(6))):
            cards = self.cards[index * across : (index + 1) * across]
            width = min(px(250), (row.w - px(8) * (across - 1)) / max(1, across))
            put_each(cards, row.columns(len(cards), px(8), width))
