"""Rays of light, and what stands in them: a part of the score, or the winners."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtGui import QPainter, QRadialGradient

from ui.theme import Ms, colour, faded, px
from ui.widgets.controls.base import Canvas, Drawn
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import polygon
from ui.widgets.drawing.motion import Curve, tween
from ui.widgets.drawing.paint import placed, span
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.table.avatar import draw_avatar, draw_crown

_RAYS: Final = 14
_POP: Final = QEasingCurve(Curve.OutBack)
_DROP: Final = QEasingCurve(Curve.OutBounce)


class Spotlight(Canvas):
    cached = True
    crowned = Drawn(False)
    _pieces = Drawn[tuple[Drawing, ...]](())
    _players = Drawn[tuple[tuple[int, str], ...]](())
    entrance = tween(Ms.ENTRANCE)

    def show_pieces(self, pieces: Sequence[Drawing]) -> None:
        self._pieces, self._players, self.crowned = tuple(pieces), (), False

    def show_players(self, players: Sequence[tuple[int, str]], *, crowned: bool) -> None:
        """Each by token and name."""
        self._pieces, self._players, self.crowned = (), tuple(players), crowned

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        reach = min(area.w, area.h) / 2
        self._draw_rays(painter, area.centre, reach)
        if self._pieces:
            self._draw_fan(painter, area.centre, min(area.w * 0.36, area.h * 0.56))
        places = area.squares(len(self._players), px(6), reach * 1.3)
        for index, (player, place) in enumerate(zip(self._players, places, strict=True)):
            radius = place.w * 0.36
            centre = place.centre + QPointF(0, radius * 0.2 if self.crowned else 0)
            if grown := self._grown(index, len(places)):
                with placed(painter, centre, grown):
                    draw_avatar(painter, QPointF(), radius, *player)
            if self.crowned and (time := span(self.entrance.progress, 0.35, 1)):
                height = radius * (1.7 - 0.5 * _DROP.valueForProgress(time))
                with placed(painter, centre - QPointF(0, height), opacity=span(time, 0, 0.2)):
                    draw_crown(painter, QPointF(), radius * 0.6)

    def _grown(self, index: int, count: int) -> float:
        start = 0.4 * index / count
        return _POP.valueForProgress(span(self.entrance.progress, start, start + 0.4))

    def _draw_rays(self, painter: QPainter, centre: QPointF, reach: float) -> None:
        light = colour.gold if self.crowned else colour.pale_moon
        glow = QRadialGradient(QPointF(), 1)
        glow.setColorAt(0, faded(light, 0.6))
        glow.setColorAt(1, faded(light, 0))
        rest = (1 - self.entrance.progress) ** 3
        for ray in range(_RAYS):
            with placed(painter, centre, reach * (1 - 0.6 * rest), (ray - 2 * rest) * 360 / _RAYS):
                painter.fillPath(polygon((0, 0), (-0.12, -1), (0.12, -1)), glow)

    def _draw_fan(self, painter: QPainter, centre: QPointF, size: float) -> None:
        count = len(self._pieces)
        # From the outside in, so that the middle one comes last and lies on top.
        sides = sorted((index - (count - 1) / 2 for index in range(count)), key=abs, reverse=True)
        for index, (piece, side) in enumerate(zip(self._pieces, sides, strict=True)):
            if grown := self._grown(index, count):
                at = centre + QPointF(side * 0.84 * min(1, grown), abs(side) * 0.2 - 0.06) * size
                with placed(painter, at, grown * (1.1 - 0.3 * abs(side)), side * 13):
                    piece(painter, Area.around(QPointF(), size, size))
