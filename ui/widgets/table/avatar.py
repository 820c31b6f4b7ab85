"""A player's token. Each has a shape of its own, so colour is never the only difference."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from game.core.players import Player
from ui.theme import colour, px, text_px
from ui.widgets.controls.base import Canvas, Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import Point, circle, draw_icon, polygon, radial, rounded, union
from ui.widgets.drawing.paint import disc, fill, placed
from ui.widgets.drawing.pixmap_cache import Drawing, draw_cached
from ui.widgets.drawing.text import draw_figure
from ui.wording.players import initial


def draw_avatar(
    painter: QPainter, centre: QPointF, radius: float, token: int, name: str, badge: str = ""
) -> None:
    """`badge` names an icon for its corner."""

    def draw(painter: QPainter, area: Area) -> None:
        with placed(painter, area.centre, radius):
            painter.setBrush(QColor(colour.players[token]))
            # The shapes are round already, and rounding each of their many corners is slow.
            painter.setPen(QPen(QColor(colour.paper), 0.1))
            painter.drawPath(token_shape(token))
        draw_figure(painter, area.inset(-radius / 2), initial(name), radius * 0.9, "white")

    area = Area.around(centre, 2.4 * radius, 2.4 * radius)
    draw_cached(painter, area, ("avatar", token, name), draw, 2)
    if badge:
        _draw_badge(painter, centre + QPointF(radius, radius) * 0.68, radius * 0.48, badge)


def _draw_badge(painter: QPainter, centre: QPointF, radius: float, icon: str) -> None:
    disc(painter, centre, radius, colour.gold)
    draw_icon(painter, icon, centre, radius * 0.71, colour.ink)


class Avatar(Canvas):
    _player = Drawn((0, ""))

    def show_player(self, token: int, name: str) -> None:
        self._player = (token, name)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        draw_avatar(painter, area.centre, min(area.w, area.h) * 0.45, *self._player)


class AvatarButton(Pressable):
    repeats = True
    player = Drawn((0, ""))
    badge = Drawn("")
    head_start = Drawn(0)
    on_a_phone = Drawn(False)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        chip = area.top(text_px(14) + 3, -px(3)) if self.head_start else None
        radius = min(area.w, area.h, px(48)) * 0.43
        draw_avatar(painter, area.centre, radius, *self.player, self.badge)
        if chip:
            fill(painter, chip, chip.h / 2, colour.gold)
            draw_figure(painter, chip.inset(0, -4), f"+{self.head_start}", text_px(14), "ink")
        if self.on_a_phone:
            corner = area.centre + QPointF(-radius, radius) * 0.64
            _draw_badge(painter, corner, radius * 0.5, "phone")


def avatar_picture(player: Player, *, crowned: bool = False) -> Drawing:
    def draw(painter: QPainter, area: Area) -> None:
        radius = min(area.w, area.h) * 0.45
        draw_avatar(painter, area.centre, radius, player.token or 0, player.name)
        if crowned:
            draw_crown(painter, area.centre + QPointF(radius, -radius) * 0.8, radius * 0.55)

    return draw


def draw_crown(painter: QPainter, centre: QPointF, radius: float) -> None:
    draw_icon(painter, "crown", centre + QPointF(0, radius * 0.1), radius, colour.gold_edge)
    draw_icon(painter, "crown", centre, radius, colour.gold)


def _petals(count: int, reach: float, size: float) -> QPainterPath:
    angles = [2 * pi * petal / count for petal in range(count)]
    return union(
        circle(0, 0, reach), *(circle(reach * sin(a), -reach * cos(a), size) for a in angles)
    )


def _heart() -> QPainterPath:
    point = polygon((-0.86, 0.05), (0, 0.98), (0.86, 0.05), (0, -0.5))
    return union(point, circle(-0.45, -0.3, 0.54), circle(0.45, -0.3, 0.54))


def _cross() -> QPainterPath:
    bar = [(-0.3, -0.86), (0.3, -0.86), (0.3, 0.86), (-0.3, 0.86)]
    return rounded(union(polygon(*bar), polygon(*((y, x) for x, y in bar))), 0.12)


def _blunt(radius: float, *corners: Point) -> QPainterPath:
    return rounded(polygon(*corners), radius)


@cache
def token_shape(token: int) -> QPainterPath:
    """Made one at a time, because joining paths is slow."""
    shapes: tuple[Callable[[], QPainterPath], ...] = (
        lambda: circle(0, 0, 0.95),
        lambda: _blunt(0.25, (-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6)),
        lambda: rounded(radial([0.88] * 4), 0.16),
        lambda: _petals(6, 0.62, 0.38),
        lambda: _blunt(0.15, (0, -0.9), (0.88, 0.6), (-0.88, 0.6)),
        _heart,
        lambda: _blunt(0.1, (-0.7, -0.74), (0.7, -0.74), (0.7, 0.3), (0, 0.9), (-0.7, 0.3)),
        lambda: rounded(radial([1.0, 0.72] * 10), 0.02),
        lambda: rounded(radial([0.96, 0.56] * 5), 0.08),
        lambda: _blunt(0.1, (0, -0.92), (0.76, -0.2), (0.76, 0.74), (-0.76, 0.74), (-0.76, -0.2)),
        _cross,
        lambda: _blunt(0.15, (-0.86, -0.62), (0.86, -0.62), (0, 0.92)),
    )
    return shapes[token]()
