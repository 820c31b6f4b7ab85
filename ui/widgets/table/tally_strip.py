"""The evening's wins in one line: the leaders, for as many as there is room."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px, text_px
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, well
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.widgets.table.avatar import draw_avatar, draw_crown


class Winner(NamedTuple):
    token: int
    name: str
    wins: int


class TallyStrip(Pressable):
    _title = Drawn("")
    _games = Drawn("")
    _winners = Drawn[tuple[Winner, ...]](())

    def show_tally(self, title: str, games: str, winners: Sequence[Winner]) -> None:
        self._title, self._games, self._winners = title, games, tuple(winners)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        well(painter, area, px(18))
        if self.hovered:
            fill(painter, area, px(18), colour.glass_edge)
        area = area.inset(px(18), 1)
        draw_icon(painter, "next", area.right(px(16), px(8)).centre, px(9), colour.soft_paper)
        wide = max(width_of(self._title, 19, Weight.BLACK), width_of(self._games, 14))
        heading = area.left(wide, px(22)).centred(h=line_height(19) + line_height(14) - px(6))
        draw_text(painter, heading.bottom(line_height(14)), self._games, Style(14))
        heading = heading.inset(0, -px(3)).moved(0, px(1))
        draw_text(painter, heading, self._title, Style(19, Weight.BLACK, "gold_text"))
        shown, named = self._that_fit(area.w)
        for winner in shown:
            place = area.left(min(area.w, _width(winner, named=named)), px(20))
            _draw_winner(painter, place, winner, named=named)

    def _that_fit(self, room: float) -> tuple[Sequence[Winner], bool]:
        """Short of room, it drops the names beside the tokens."""
        winners = self._winners
        if sum(_width(each, named=True) + px(20) for each in winners) <= room + px(20):
            return winners, True
        ends = accumulate(_width(each, named=False) + px(20) for each in winners)
        return winners[: sum(end <= room + px(20) for end in ends)], False


def _width(winner: Winner, *, named: bool) -> float:
    name = width_of(winner.name, 17) + px(6) if named else 0
    return px(42) + name + text_px(22) + _figure_width(winner)


def _figure_width(winner: Winner) -> float:
    return width_of(str(winner.wins), 22, Weight.BLACK) + px(3)


def _draw_winner(painter: QPainter, area: Area, winner: Winner, *, named: bool) -> None:
    draw_avatar(painter, area.left(px(34), px(8)).centre, px(17), winner.token, winner.name)
    figure = Style(22, Weight.BLACK, "gold_text", "right")
    draw_text(painter, area.right(_figure_width(winner)), str(winner.wins), figure)
    draw_crown(painter, area.right(text_px(22)).centre, text_px(22) * 0.45)
    if named:
        draw_text(painter, area, winner.name, Style(17, Weight.BOLD))
