"""A place at a game in progress, to be picked up: a player's card, or an empty place."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Weight, colour, px, target
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, outline, paper
from ui.widgets.drawing.text import Style, draw_text, line_height
from ui.widgets.table.avatar import draw_avatar


@dataclass(frozen=True)
class NameCardFacts:
    name: str
    note: str
    # None for an empty place.
    token: int | None
    # Whether its player is in the chair and playing.
    taken: bool
    pick: Callable[[], object] = field(compare=False)
    badge: str = ""


class NameCard(Pressable):
    place = Drawn(NameCardFacts("", "", None, False, lambda: None))

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, lambda: self.place.pick())

    @staticmethod
    def wanted_height() -> float:
        return max(target(84), line_height(18) + line_height(14) + px(22))

    def show_place(self, place: NameCardFacts) -> None:
        self.place = place
        self.setAccessibleName(place.name)
        self.setAccessibleDescription(place.note)

    def draw(self, painter: QPainter) -> None:
        place, area, radius = self.place, Area.of(self).inset(px(6)), px(16)
        if place.taken:
            paper(painter, area, radius)
        else:
            fill(painter, area, radius, colour.well)
            outline(painter, area, radius, colour.soft_paper, max(2, px(2)), dashed=True)
        if self.hovered:
            fill(painter, area, radius, colour.pale_gold if place.taken else colour.glass)
        area = area.inset(px(10), px(2))
        centre = area.left(px(46), px(8)).centre
        if place.token is None:
            draw_icon(painter, "plus", centre, px(15), colour.gold)
        else:
            draw_avatar(painter, centre, px(22), place.token, place.name, place.badge)
        ink, soft = ("ink", "soft_ink") if place.taken else ("paper", "soft_paper")
        if place.note:
            area = area.centred(h=line_height(20) + line_height(15))
            draw_text(painter, area.bottom(line_height(15)), place.note, Style(15, tone=soft))
        draw_text(painter, area, place.name, Style(20, Weight.BOLD, ink))
