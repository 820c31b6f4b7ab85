"""This turn's chain: each mark with what it earned, then the bonuses that still wait."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import Bonus
from game.lucky_box.chain import Link
from ui.i18n import tr
from ui.theme import Ms, colour, faded, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label, Pool, Pressable
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.motion import Curve, tween
from ui.widgets.drawing.paint import disc, fill, focus_ring, outline
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.drawing.text import draw_figure
from ui.widgets.lucky_box.tokens import draw_token
from ui.wording.cards import bonus_name, waiting_bonus


class Chip(Pressable):
    bonus = Drawn(Bonus.BLANK)
    _count = Drawn(0)
    _pop = tween(Ms.POP, Curve.OutBack)

    def show_bonus(self, bonus: Bonus, count: int, *, chosen: bool) -> None:
        if (bonus, count) != (self.bonus, self._count):
            self._pop.play()
        self.bonus, self._count = bonus, count
        self.choose(chosen)
        name = waiting_bonus(bonus)
        self.setAccessibleName(f"{name} × {count}" if count > 1 else name)
        explain(self, tr("Take your bonuses in any order: pick one, then a square"))

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        radius = min(area.w, area.h) / 2
        if self.isChecked():
            disc(painter, area.centre, radius, colour.gold)
        size = round(radius * (0.4 + 0.42 * self._pop.progress))
        draw_token(painter, area.centre, size, self.bonus, rim=not self.isChecked())
        if self._count > 1:
            corner = area.centre + QPointF(radius, -radius) * 0.6
            disc(painter, corner, radius * 0.4, colour.paper)
            place = Area.around(corner, area.w, area.h)
            draw_figure(painter, place, str(self._count), radius * 0.6, "ink")

    def draw_focus(self, painter: QPainter) -> None:
        focus_ring(painter, Area.of(self), self.height() / 2)


class Trail(Label):
    _links = Drawn[Sequence[Link]](())

    def show_links(self, links: Sequence[Link]) -> None:
        self._links = links
        steps = [": ".join([str(link.number), *map(bonus_name, link.earned)]) for link in links]
        self.say(tr("This turn: {marks}").format(marks="; ".join(steps)))
        explain(self, tr("Your marks in this turn, each with the bonuses that it earned"))

    def wanted_width(self, height: float) -> float:
        return sum(self._measure(height)[1]) + 1

    def has_room(self) -> bool:
        """For the newest link, at least."""
        return self._first_shown() < len(self._links)

    def _measure(self, height: float) -> tuple[float, list[float]]:
        size = min(height * 0.8, max(30, px(42)))
        return size, [size * (1.5 + 0.86 * len(link.earned)) for link in self._links]

    def _first_shown(self) -> int:
        """From the newest link backwards, for as many as there is room."""
        _, widths = self._measure(self.height())
        fitting = (at for at in range(len(widths)) if sum(widths[at:]) <= self.width())
        return next(fitting, len(widths))

    def draw(self, painter: QPainter) -> None:
        size, widths = self._measure(self.height())
        area = Area.of(self).centred(h=size)
        for index in range(self._first_shown(), len(widths)):
            link, joined = self._links[index], index > 0
            key = "link", link.number, link.earned, link.lost, joined
            draw = partial(_draw_link, link=link, joined=joined)
            draw_cached(painter, area.left(widths[index]), key, draw, 1)


def _draw_link(painter: QPainter, area: Area, link: Link, joined: bool) -> None:
    size = area.h
    arrow = area.left(size * 0.5)
    if joined:
        draw_icon(painter, "next", arrow.centre, size * 0.2, colour.soft_paper)
    fill(painter, area, size * 0.24, colour.glass)
    square = area.left(size)
    fill(painter, square, size * 0.24, colour.pale_gold)
    outline(painter, square, size * 0.24, colour.marker, size * 0.06)
    draw_figure(painter, square.inset(-size), str(link.number), size * 0.58, "ink")
    for bonus in link.earned:
        centre = area.left(size * 0.86).centre
        draw_token(painter, centre, size * 0.37, bonus, rim=True)
        if bonus in link.lost:
            disc(painter, centre, size * 0.37, faded(colour.ink, 0.45))
            draw_icon(painter, "cross", centre, size * 0.3, colour.warning)


class Chain(Canvas):
    chosen = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._trail = Trail(self)
        self.chips = Pool(self._make)

    def show_chain(
        self, links: Sequence[Link], waiting: Sequence[Bonus], chosen: Bonus | None
    ) -> None:
        self._trail.show_links(links)
        for chip, (bonus, count) in self.chips.pair(Counter(waiting).items()):
            chip.show_bonus(bonus, count, chosen=bonus is chosen)
        self.arrange()

    def chips_width(self, size: float) -> float:
        """With no room for the trail."""
        return len(self.chips) * max(30, size) + px(10) if self.chips else 0

    def arrange(self) -> None:
        area = Area.of(self)
        size = min(area.h, target(62), (area.w - px(10)) / max(1, len(self.chips)))
        room = max(0, area.w - len(self.chips) * size - px(10))
        area.left(min(room, self._trail.wanted_width(area.h)), px(10)).put(self._trail)
        self._trail.setVisible(self._trail.has_room())
        for chip in self.chips:
            area.left(size).centred(h=size).put(chip)

    def _make(self, at: int) -> Chip:
        return Chip(self, lambda: self.chosen.emit(self.chips[at].bonus))
