"""The players, down the side of a table."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from ui.i18n import signed
from ui.theme import SMALLEST_TARGET, SMALLEST_TEXT, Ms, Weight, colour, faded, px, text_px
from ui.widgets.controls.base import Canvas, Drawn, Pool, Pressable
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import counter
from ui.widgets.drawing.paint import fill, outline, well
from ui.widgets.drawing.pixmap_cache import draw_cached, style
from ui.widgets.drawing.text import Align, Style, draw_text, least_width, line_height, width_of
from ui.widgets.table.avatar import draw_avatar
from ui.wording.seats import SeatFacts


class Seat(Pressable):
    """Shows as much as its size allows; the rest is in its explanation."""

    cached = True
    tab_stop = False
    # It shares its row with another, so its name goes under its token.
    narrow = Drawn(False)
    _told = SeatFacts(0, "", 0, "", False, False, "")
    # Those of them that it has room for.
    _facts = Drawn(_told)
    _score = counter(Ms.COUNT)

    def show_facts(self, facts: SeatFacts) -> None:
        self._score.count_to(facts.score)
        self.setAccessibleName(facts.name)
        explain(self, facts.summary)
        self._told = replace(facts, summary="")
        self._trim()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._trim()

    def _trim(self) -> None:
        low = self.height() < _least_height(self._told)
        self._facts = replace(self._told, note="", cards=()) if low else self._told

    def draw(self, painter: QPainter) -> None:
        facts, area = self._facts, Area.of(self)
        if self.narrow:
            area = area.inset(1)
        if facts.active or self.hovered or self.narrow:
            fill(painter, area, px(14), faded(colour.glass, 1 if facts.active else 0.4))
        if facts.active:
            outline(painter, area, px(14), colour.gold, max(2, px(2)))
        if facts.gone:
            painter.setOpacity(0.6)
        if self.narrow or area.h < self.least_height:
            self._draw_short(painter, area.inset(px(3 if self.narrow else 8), 2))
            return
        helps = self.helps_height(area.w)
        if area.h < self.least_height + helps:
            helps = 0
        body = area.inset(px(12), 0).centred(h=self.least_height + helps - px(6))
        self._draw_head(painter, body.top(_head_height(), px(6)), with_badge=not helps)
        if helps:
            place = body.top(helps).moved(0, -px(5))
            draw_text(painter, place, facts.helps, Style(14, tone="pale_gold"))
        self._draw_foot(painter, body)

    @property
    def least_height(self) -> int:
        return _least_height(self._facts)

    def helps_height(self, seat_width: float) -> int:
        wide = width_of(self._facts.helps, 14, Weight.PLAIN) > seat_width - px(24)
        return round(line_height(14, 1 + wide)) if self._facts.helps else 0

    def _draw_token(
        self, painter: QPainter, centre: QPointF, radius: float, *, with_badge: bool
    ) -> None:
        facts = self._facts
        helped = "plus" if with_badge and facts.helps else ""
        draw_avatar(painter, centre, radius, facts.token, facts.name, facts.badge or helped)

    def _draw_head(self, painter: QPainter, area: Area, *, with_badge: bool) -> None:
        facts = self._facts
        self._draw_token(painter, area.left(px(42), px(6)).centre, px(21), with_badge=with_badge)
        score = signed(self._score.shown)
        place = area.right(min(area.w * 0.3, width_of(score, 28, Weight.BLACK)), px(6))
        draw_text(painter, place, score, Style(28, Weight.BLACK, align="right"))
        # A long name takes the note's line.
        if facts.note and max(least_width(facts.name), least_width(facts.note)) <= area.w:
            under = area.bottom(line_height(14))
            draw_text(painter, under, facts.note, Style(14, tone="soft_paper"))
            area = area.inset(0, -px(2))
        draw_text(painter, area, facts.name, Style(19, Weight.BOLD))

    def _draw_foot(self, painter: QPainter, area: Area) -> None:
        facts = self._facts
        if facts.progress is not None:
            self._draw_progress(painter, area.centred(h=px(7)), facts.progress)
        if facts.moons is not None:
            self._draw_moons(painter, area.right(text_px(17) * 2.4), facts.moons, 17)
            gap = px(4)
            size = min(area.h, area.w / max(1, len(facts.cards)) - gap)
            for marks in facts.cards:
                draw_mini_card(painter, area.left(size, gap).centred(h=size), marks, facts.token)

    def _draw_short(self, painter: QPainter, area: Area) -> None:
        facts = self._facts
        if facts.progress is not None:
            self._draw_progress(painter, area.bottom(3, 1).inset(px(6), 0), facts.progress)
        name = area
        if self.narrow:
            area = area.centred(h=SMALLEST_TEXT * 2.5 + px(42))
            name = area.bottom(SMALLEST_TEXT * 2.5)
            area = area.inset(px(4), 0)
        radius = min(px(19), area.h * 0.42)
        self._draw_token(painter, area.left(2 * radius, px(6)).centre, radius, with_badge=True)
        score = signed(self._score.shown)
        wide = max(text_px(14) * 2.1, width_of(score, 20, Weight.BLACK))
        figures = area.right(min(wide, area.w * 0.5), 2)
        if facts.moons is not None:
            moons = area if self.narrow else figures.bottom(figures.h * 0.45)
            self._draw_moons(painter, moons, facts.moons, 14)
        draw_text(painter, figures, score, Style(20, Weight.BLACK, align="right"))
        align: Align = "centre" if self.narrow else "left"
        draw_text(painter, name, facts.name, Style(17, Weight.BOLD, align=align))

    def _draw_progress(self, painter: QPainter, bar: Area, progress: float) -> None:
        fill(painter, bar, bar.h / 2, colour.well)
        if progress > 0:
            fill(painter, bar.left(max(bar.h, bar.w * min(1, progress))), bar.h / 2, colour.gold)

    def _draw_moons(self, painter: QPainter, area: Area, moons: int, size: int) -> None:
        place = area.right(width_of(str(moons), size))
        draw_text(painter, place, str(moons), Style(size, Weight.BOLD, align="right"))
        radius = min(text_px(size) * 0.55, area.h / 2, area.w / 2)
        draw_icon(painter, "moon", area.right(2 * radius + 2).centre, radius, colour.pale_moon)


def _head_height() -> float:
    return line_height(19) + line_height(14) - px(4)


def _least_height(facts: SeatFacts) -> int:
    """For the full-sized name, the note and the foot. Helps can shrink to a badge."""
    return ceil(_head_height()) + px(10 if facts.moons is None else 36) + px(12)


def draw_mini_card(painter: QPainter, area: Area, marks: frozenset[int], owner: int = 0) -> None:
    draw = partial(_draw_mini_card, marks=marks, marker=colour.players[owner])
    draw_cached(painter, area, ("mini card", marks, owner), draw, 1)


def _draw_mini_card(painter: QPainter, area: Area, marks: frozenset[int], marker: str) -> None:
    fill(painter, area, area.w * 0.14, colour.paper)
    gap = area.w * 0.05
    cells = [cell for row in area.inset(1.6 * gap).rows(3, gap) for cell in row.columns(3, gap)]
    for square, cell in enumerate(cells):
        fill(painter, cell, gap, marker if square in marks else colour.blank)


class Seats(Canvas):
    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._seats = Pool(lambda at: Seat(self, partial(self.picked.emit, at)))
        self._tallest = 0
        self._arranged_for: object = None

    def seat(self, number: int) -> Seat:
        return self._seats[number]

    @property
    def height_for_one(self) -> int:
        return self._most + 2 * px(8)

    @property
    def _most(self) -> int:
        return px(self._tallest - 44) + text_px(44)

    def show_seats(self, seats: Sequence[SeatFacts]) -> None:
        roomy = any(facts.moons is not None or facts.helps for facts in seats)
        self._tallest = 116 if roomy else 88
        for seat, facts in self._seats.pair(seats):
            seat.show_facts(facts)
        needs = style(), [(facts.helps, facts.moons is None) for facts in seats]
        if needs != self._arranged_for:
            self._arranged_for = needs
            self.arrange()

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))

    def arrange(self) -> None:
        count = len(self._seats)
        crowded = count > 8
        area = Area.of(self).inset(px(4), 0) if crowded else Area.of(self).inset(px(8))
        gap = 0 if crowded else px(4)
        # Two abreast, where one under another they would be too low for a finger.
        across = 1 + (count * (SMALLEST_TARGET + gap) - gap > area.h)
        down = ceil(count / across)
        # Whole pixels, so that all seats choose the same form.
        most = min(self._most, (area.h + gap) // max(1, down) - gap)
        if across == 1 and count:
            places = [area.top(height, gap) for height in self._heights(area, most, gap)]
        else:
            places = [place for row in area.rows(down, gap, most) for place in row.columns(across)]
        for seat, place in zip(self._seats, places, strict=False):
            seat.narrow = across > 1
            place.put(seat)

    def _heights(self, area: Area, equal: float, gap: float) -> list[float]:
        """A seat whose helps need more room takes it from the others, if they can spare it."""
        seats, room = self._seats, area.h + gap
        needs = [seat.least_height + seat.helps_height(area.w) for seat in seats]
        for usual in range(int(equal), seats[0].least_height - 1, -1):
            if sum(max(usual, need) + gap for need in needs) <= room:
                return [max(usual, need) for need in needs]
        return [equal] * len(seats)
