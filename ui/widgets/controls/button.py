"""Buttons, and rows of them to choose from."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import Weight, colour, faded, px, target, text_px
from ui.widgets.controls.action import Words, written
from ui.widgets.controls.base import Canvas, Drawn, Pool, Pressable
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.drawing.text import Style, draw_text, width_of


class Kind(Enum):
    # The next step. Enter presses it.
    GOLD = auto()
    # On the table, and on paper.
    GLASS = auto()
    PAPER = auto()
    # No face until it is pointed at.
    BARE = auto()


class Button(Pressable):
    cached = True
    kind = Drawn(Kind.GLASS)
    icon_name = Drawn("")
    label = Drawn("")
    key_name = Drawn("")
    text_size = Drawn(18.0)

    def __init__(
        self,
        parent: QWidget,
        action: Callable[[], object] | None = None,
        kind: Kind = Kind.GLASS,
        icon: str = "",
        size: float = 18,
        *,
        label: str | Words = "",
        key: str = "",
        spoken: str | Words = "",
    ) -> None:
        """Words that change only with the language are given here, and any others to `say`."""
        super().__init__(parent, action)
        self._fixed = label, key, spoken
        self.translate()
        self.kind = kind
        self.icon_name = icon
        self.text_size = size

    def say(self, label: str, key: str = "", *, spoken: str = "") -> None:
        """`key` is shown beside the label where there is room; `spoken` names a bare icon."""
        self.label, self.key_name = label, key
        self.setAccessibleName(spoken or label)

    def translate(self) -> None:
        label, key, spoken = self._fixed
        if label or spoken:
            self.say(written(label), key, spoken=written(spoken))

    @property
    def wanted_width(self) -> float:
        if not self.label:
            return target()
        return max(target(), self._content_width(with_key=True) + 2 * px(22))

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self).inset(1)
        if not self.isEnabled():
            painter.setOpacity(0.45)
        down, chosen = self.isDown(), self.isChecked()
        draw_cached(painter, area, (self.kind, down, chosen, self.hovered), self._draw_face, 1)
        if self.kind is Kind.GOLD:
            area = _top_of_gold(area, down)
        tone = "ink" if self.kind is Kind.GOLD or chosen != (self.kind is Kind.PAPER) else "paper"
        icon_size = text_px(self.text_size) * 0.52
        if not self.label:
            draw_icon(painter, self.icon_name, area.centre, icon_size * 1.2, getattr(colour, tone))
            return
        room = area.inset(px(7), 2)
        with_key = bool(self.key_name) and self._content_width(with_key=True) <= room.w
        line = room.centred(w=self._content_width(with_key=with_key))
        if self.icon_name:
            spot = line.left(2 * icon_size, px(8))
            draw_icon(painter, self.icon_name, spot.centre, icon_size, getattr(colour, tone))
        if with_key:
            key = line.right(width_of(self.key_name, 14), px(8)).moved(0, px(1))
            draw_text(painter, key, self.key_name, Style(14, Weight.PLAIN, tone))
        draw_text(painter, line, self.label, Style(self.text_size, Weight.BOLD, tone, "centre"))

    def _content_width(self, *, with_key: bool) -> float:
        width = width_of(self.label, self.text_size)
        if self.icon_name:
            width += text_px(self.text_size) * 1.04 + px(8)
        if with_key and self.key_name:
            width += width_of(self.key_name, 14) + px(8)
        return width

    def _draw_face(self, painter: QPainter, area: Area) -> None:
        radius, on_paper = px(14), self.kind is Kind.PAPER
        if self.kind is Kind.GOLD:
            top = _top_of_gold(area, self.isDown())
            lip = Area(top.x, top.y, top.w, area.y + area.h - top.y)
            fill(painter, lip, radius, colour.gold_edge)
            fill(painter, top, radius, QColor(colour.gold).lighter(110 if self.hovered else 100))
            return
        if self.isChecked():
            fill(painter, area, radius, colour.ink if on_paper else colour.paper)
            return
        if self.kind is not Kind.BARE:
            fill(painter, area, radius, colour.deep_paper if on_paper else colour.glass)
            edge = faded(colour.paper_edge, 0.6) if on_paper else colour.glass_edge
            outline(painter, area, radius, edge, max(1, px(1)))
        if self.hovered or self.isDown():
            wash = colour.ink if on_paper else colour.white
            fill(painter, area, radius, faded(wash, 0.16 if self.isDown() else 0.08))


def width_for(label: str, size: float) -> float:
    """Of a button with only this label on it."""
    return max(target(), width_of(label, size) + 2 * px(22))


def _top_of_gold(area: Area, down: bool) -> Area:
    """A gold button stands on a lip, and sinks half-way into it when pressed."""
    lip = px(4)
    return Area(area.x, area.y + (lip / 2 if down else 0), area.w, area.h - lip)


def line_up(area: Area, buttons: Sequence[Button], least: float = 0) -> None:
    """Centre the buttons that are showing in a row."""
    showing = [button for button in buttons if not button.isHidden()]
    widths = [max(least, button.wanted_width) for button in showing]
    put_each(showing, area.shares(widths, px(12)))


def line_up_right(area: Area, buttons: Sequence[Button], gap: float) -> None:
    """Cut a place for each button that is showing from the right end of a row."""
    for button in reversed(buttons):
        if not button.isHidden():
            area.right(button.wanted_width, gap).centred(h=target()).put(button)


class Choice(Canvas):
    """A row of buttons of which one is chosen."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget, kind: Kind = Kind.GLASS) -> None:
        super().__init__(parent)
        self._kind = kind
        self._buttons = Pool(self._make)
        self._values: list[object] = []

    def offer(self, title: str, options: Sequence[tuple[object, str]], current: object) -> None:
        self.setAccessibleName(title)
        self._values = [value for value, _ in options]
        for button, (value, label) in self._buttons.pair(options):
            button.say(label, spoken=f"{title}: {label}")
            button.choose(value == current)
        self.arrange()

    def arrange(self) -> None:
        buttons = self._buttons
        # Every button gets a finger's width, and the rest is shared by the length of the labels.
        spare = self.width() - px(6) * (len(buttons) - 1) - target() * len(buttons)
        lengths = [button.wanted_width - target() + px(10) for button in buttons]
        area = Area.of(self)
        for button, length in zip(buttons, lengths, strict=True):
            area.left(target() + spare * length / sum(lengths), px(6)).put(button)

    def _make(self, index: int) -> Button:
        return Button(self, lambda: self.chosen.emit(self._values[index]), self._kind, size=17)
