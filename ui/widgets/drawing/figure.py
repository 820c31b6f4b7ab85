"""Pieces set side by side, to illustrate a rule."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from ui.theme import colour
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import placed
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import draw_figure


@dataclass(frozen=True)
class Item:
    """Drawn round the origin. The figure is 240 high, and shrinks if its items are too wide."""

    width: float
    draw: Callable[[QPainter], None]
    caption: str = ""


def gap(width: float = 36) -> Item:
    return Item(width, lambda painter: None)


def sign(icon: str, paint: str = "paper") -> Item:
    return Item(52, lambda p: draw_icon(p, icon, QPointF(), 18, getattr(colour, paint)))


def figure(*items: Item) -> Drawing:
    def draw(painter: QPainter, area: Area) -> None:
        width = sum(item.width for item in items)
        scale = min(area.w / width, area.h / 240)
        row = area.centred(w=width * scale)
        lift = 20 * scale if any(item.caption for item in items) else 0
        for item in items:
            centre = row.left(item.width * scale).centre - QPointF(0, lift)
            with placed(painter, centre, scale):
                item.draw(painter)
            below = Area.around(centre + QPointF(0, 86 * scale), area.w, 60 * scale + 20)
            draw_figure(painter, below, item.caption, 30 * scale, "gold_text")

    return draw
