"""The same hand twice: after the move that was played, and after a better one."""

from msgspec.structs import replace
from PySide6.QtGui import QPainter

from game.lucky_box.cards import Bonus, HeldCard
from game.lucky_box.coach.outcomes import Outcome
from game.lucky_box.events import Keep, Skip
from game.lucky_box.sheet import Sheet
from ui.i18n import tr
from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import outline
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.widgets.lucky_box.card_face import Ink, draw_card, draw_price, square_area
from ui.widgets.lucky_box.tokens import draw_token
from ui.wording.lucky_box_coach import move_in_words


class MovePair(Label):
    _before = Drawn(Sheet())
    _rows = Drawn[tuple[tuple[str, Outcome], ...]](())

    def show_moves(self, before: Sheet, played: Outcome, better: Outcome | None) -> None:
        both = (tr("Played"), played), (tr("Better"), better)
        self._before, self._rows = before, tuple((name, one) for name, one in both if one)
        self.say(". ".join(f"{name}: {move_in_words(one)}" for name, one in self._rows))

    def draw(self, painter: QPainter) -> None:
        if not self._rows:
            return
        full = {held.card.id for held in self._before.cards if held.complete}
        count, gap = max(1, len(self._rows[0][1].sheet.cards) - len(full)), px(8)
        names = max(px(56), *(width_of(text, 15) for text in (tr("Played"), tr("Better"))))
        area = Area.of(self).inset(px(4))
        size = min((area.w - names) / count - gap, (area.h + gap) / len(self._rows) - gap, px(240))
        block = area.centred(names + count * (size + gap), len(self._rows) * (size + gap) - gap)
        paints = colour.dark_marker if len(self._rows) > 1 else colour.lightning, colour.lightning
        for (name, outcome), paint in zip(self._rows, paints, strict=False):
            row = block.top(size, gap)
            _draw_name(painter, row.left(names, gap), name, outcome)
            for held in outcome.sheet.cards:
                if held.card.id not in full:
                    place = row.left(size, gap)
                    _draw_held(painter, place, held, outcome, paint)
                    if held.card.id in self._kept_only_by(outcome):
                        outline(painter, place.inset(-px(2)), size * 0.08, colour.gold, px(5))

    def _kept_only_by(self, outcome: Outcome) -> set[int]:
        others = (one.sheet.card_ids for _, one in self._rows if one is not outcome)
        kept = outcome.move.cards if isinstance(outcome.move, Keep) else ()
        return set(kept).difference(*others)


def _draw_name(painter: QPainter, area: Area, name: str, outcome: Outcome) -> None:
    """Under it, the lightning that is left."""
    passed, line = isinstance(outcome.move, Skip), line_height(15)
    area = area.centred(h=line * (3 if passed else 2))
    draw_text(painter, area.top(line), name, Style(15, Weight.BOLD))
    if passed:
        draw_text(painter, area.top(line), tr("pass", "a move"), Style(15, tone="gold_text"))
    draw_token(painter, area.left(line, px(4)).centre, line * 0.45, Bonus.BOLT)
    draw_text(painter, area, str(outcome.sheet.lightning), Style(15, Weight.BOLD))


def _draw_held(
    painter: QPainter, place: Area, held: HeldCard, outcome: Outcome, paint: str
) -> None:
    """The move's own square has a full ring, and those of its chain a dashed one."""
    spots = [spot for spot in outcome.spots if spot.card == held.card.id]
    drafting = isinstance(outcome.move, Keep)
    squares = frozenset(spot.square for spot in spots)
    painter.save()
    painter.setOpacity(1 if spots or drafting else 0.84)
    draw_card(painter, place, replace(held, marks=held.marks - squares), Ink(wet=squares))
    painter.restore()
    for spot in spots:
        first, square = spot == outcome.spots[0], square_area(place, spot.square)
        ring = square.inset(-px(2)) if first else square
        outline(painter, ring, ring.w * 0.24, paint, px(4 if first else 3), dashed=not first)
        if first and outcome.price:
            draw_price(painter, square, outcome.price)
