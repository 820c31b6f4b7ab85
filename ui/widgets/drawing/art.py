"""Pictures made of the games' own pieces."""

from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from ui.theme import colour, faded
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon, polygon
from ui.widgets.drawing.paint import disc, pen, placed
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import draw_figure
from ui.widgets.lucky_box.numbers import draw_number_card
from ui.widgets.table.avatar import draw_avatar
from ui.widgets.table.seats import draw_mini_card
from ui.widgets.word_dice.cup import draw_cup
from ui.widgets.word_dice.faces import Print, draw_die


def draw_full_cup(painter: QPainter, area: Area) -> None:
    size = min(area.w, area.h) / 2
    with placed(painter, area.centre + QPointF(0, size * 0.02), size * 0.95):
        painter.setPen(faded(colour.shadow, 0))
        painter.setBrush(faded(colour.shadow, 0.22))
        painter.drawEllipse(QPointF(0.04, 0.84), 0.68, 0.18)
        draw_cup(painter, full=True)


def draw_face_down_numbers(painter: QPainter, area: Area) -> None:
    size = min(area.w / 4, area.h * 0.72)
    for place in range(-2, 3):
        at = area.centre + QPointF(place * size * 0.55, (place * place - 2) * size * 0.035)
        with placed(painter, at, angle=place * 9):
            draw_number_card(painter, Area.around(QPointF(), size * 0.72, size), None, called=False)


def draw_players(painter: QPainter, area: Area) -> None:
    for token, (place, initial) in enumerate(zip(area.columns(3), "ZGM", strict=True)):
        draw_avatar(painter, place.centre, min(place.w, place.h) * 0.4, token, initial)


def dice_picture(faces: str) -> Drawing:
    def draw(painter: QPainter, area: Area) -> None:
        for index, (face, place) in enumerate(zip(faces, area.columns(len(faces)), strict=True)):
            edge = min(place.w, place.h) * 0.8
            draw_die(painter, place.centre, edge, 7 if index % 2 else -6, Print(face))

    return draw


def cards_picture(signs: str) -> Drawing:
    def draw(painter: QPainter, area: Area) -> None:
        size = min(area.w / len(signs) * 1.1, area.h * 0.84)
        places = area.columns(len(signs), most=size * 0.86)
        for index, (sign, place) in enumerate(zip(signs, places, strict=True)):
            with placed(painter, place.centre, angle=7 if index % 2 else -6):
                card = Area.around(QPointF(), size * 0.72, size)
                draw_number_card(painter, card, sign, called=index == 1)

    return draw


def icon_picture(name: str) -> Drawing:
    return lambda painter, area: draw_icon(painter, name, area.centre, area.h * 0.36, colour.paper)


@cache
def sign_picture(icon: str, letters: str = "") -> Drawing:
    """A paper token with an icon or letters on it. With both, the icon is the token."""

    def draw(painter: QPainter, area: Area) -> None:
        radius = min(area.w, area.h) * 0.44
        if icon and letters:
            draw_icon(painter, icon, area.centre, radius * 1.12, colour.paper)
            area = area.moved(0, -radius * 0.1)
        else:
            disc(painter, area.centre + QPointF(0, radius * 0.1), radius, colour.paper_edge)
            disc(painter, area.centre, radius, colour.paper)
        if letters:
            draw_figure(painter, area, letters, radius * (1.5 - 0.35 * len(letters)), "ink")
        else:
            draw_icon(painter, icon, area.centre, radius * 0.58, colour.ink)

    return draw


def draw_kite(painter: QPainter, area: Area) -> None:
    corners = [(0, -0.95), (0.55, -0.4), (0, 0.45), (-0.55, -0.4)]
    paints = colour.marker, colour.number, colour.gold, colour.lightning
    with placed(painter, area.centre + QPointF(area.w * 0.1, 0), min(area.w, area.h) / 2, 24):
        tail = QPainterPath(QPointF(0, 0.45))
        tail.cubicTo(0.25, 0.95, -0.3, 0.7, -0.5, 1.2)
        painter.strokePath(tail, pen(colour.ink, 0.05))
        for at, paint in enumerate(paints):
            painter.fillPath(polygon((0, -0.4), corners[at - 1], corners[at]), QColor(paint))
        for share, paint in ((0.4, colour.marker), (0.8, colour.number)):
            disc(painter, tail.pointAtPercent(share), 0.1, paint)


def draw_big_card(painter: QPainter, area: Area) -> None:
    size = min(area.w, area.h)
    for share, across, angle in ((0.55, -0.26, -10), (0.98, 0.14, 6)):
        at = area.centre + QPointF(across, (1 - share) * 0.4) * size
        with placed(painter, at, angle=angle):
            card = Area.around(QPointF(), size * share * 0.72, size * share)
            draw_number_card(painter, card, "7", called=False)


def draw_small_card(painter: QPainter, area: Area) -> None:
    draw_mini_card(painter, area, frozenset({0, 1, 4, 8}))
