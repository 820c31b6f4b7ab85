"""One line of a list: a picture, a few words, and what can be done with it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtGui import QPainter

from ui.theme import Weight, colour, px, target
from ui.widgets.controls.action import Action
from ui.widgets.controls.button import width_for
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import slab
from ui.widgets.drawing.pixmap_cache import Drawing
from ui.widgets.drawing.text import Style, draw_text, line_height, width_of
from ui.wording.rich import Rich

BUTTON_TEXT = 16


@dataclass(frozen=True)
class ListEntry:
    title: str
    detail: str | Rich = ""
    picture: Drawing | None = None
    actions: Sequence[Action] = ()
    figure: str = ""
    note: str = ""

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, [self.title, self.figure, str(self.detail), self.note]))


def cut(entry: ListEntry, whole: Area) -> tuple[Area, list[Area]]:
    """The room for the picture and the words, and a place for each action's button."""
    area = whole.inset(px(10), px(2))
    widths = [target() if a.icon else width_for(a.label, BUTTON_TEXT) for a in entry.actions]
    places = [area.right(width, px(6)).centred(h=target()) for width in reversed(widths)]
    return area, places[::-1]


def draw_entry(painter: QPainter, whole: Area, entry: ListEntry) -> None:
    """All but its buttons."""
    slab(painter, whole, px(16), colour.paper)
    area, _ = cut(entry, whole)
    if entry.picture:
        entry.picture(painter, area.left(area.h, px(4)).inset(px(6)))
    area.left(px(8))
    if entry.figure:
        wide = width_of(entry.figure, 30, Weight.BLACK) + 2 * px(10)
        figure = area.right(min(wide, area.w * 0.3)).inset(px(10), 0)
        draw_text(painter, figure, entry.figure, Style(30, Weight.BLACK, "ink", "right"))
    note = line_height(14) if entry.note else 0
    area = area.centred(h=line_height(20) + line_height(16) + note + px(4))
    # Short of room, the three lines give way alike.
    line = min(line_height(16), area.h / 3) if note else line_height(16)
    draw_text(painter, area.bottom(min(note, line)), entry.note, Style(14, tone="soft_ink"))
    if str(entry.detail):
        style = Style(16, tone="soft_ink", accent="moon")
        draw_text(painter, area.bottom(line), entry.detail, style)
    draw_text(painter, area, entry.title, Style(20, Weight.BOLD, "ink"))
