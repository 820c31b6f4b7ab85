"""Rectangles to cut a screen from.

Pieces grow with the window and keep their proportions, which Qt's layouts can't express.
"""

from collections.abc import Collection, Iterable
from itertools import islice
from math import ceil

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget


class Area(Struct):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def of(widget: QWidget) -> "Area":
        return Area(0, 0, widget.width(), widget.height())

    @staticmethod
    def around(centre: QPointF, w: float, h: float) -> "Area":
        return Area(centre.x() - w / 2, centre.y() - h / 2, w, h)

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.w, self.h)

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x + self.w / 2, self.y + self.h / 2)

    def put(self, *widgets: QWidget) -> None:
        left, top = round(self.x), round(self.y)
        size = round(self.x + self.w) - left, round(self.y + self.h) - top
        for widget in widgets:
            widget.setGeometry(left, top, max(0, size[0]), max(0, size[1]))

    # Each cut returns a strip and leaves this area smaller by the strip and the gap.

    def top(self, size: float, gap: float = 0) -> "Area":
        strip = Area(self.x, self.y, self.w, size)
        self.y += size + gap
        self.h -= size + gap
        return strip

    def bottom(self, size: float, gap: float = 0) -> "Area":
        self.h -= size + gap
        return Area(self.x, self.y + self.h + gap, self.w, size)

    def left(self, size: float, gap: float = 0) -> "Area":
        strip = Area(self.x, self.y, size, self.h)
        self.x += size + gap
        self.w -= size + gap
        return strip

    def right(self, size: float, gap: float = 0) -> "Area":
        self.w -= size + gap
        return Area(self.x + self.w + gap, self.y, size, self.h)

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.w, self.h)

    def centred(self, w: float | None = None, h: float | None = None) -> "Area":
        return Area.around(self.centre, min(self.w, w or self.w), min(self.h, h or self.h))

    def columns(self, count: int, gap: float = 0, most: float | None = None) -> list["Area"]:
        """Equal columns, centred if `most` keeps them narrow."""
        size = min((self.w - gap * (count - 1)) / max(1, count), most or self.w)
        strip = self.centred(w=size * count + gap * (count - 1))
        return [strip.left(size, gap) for _ in range(count)]

    def rows(self, count: int, gap: float = 0, most: float | None = None) -> list["Area"]:
        """Equal rows, from the top."""
        size = min((self.h - gap * (count - 1)) / max(1, count), most or self.h)
        strip = self.inset(0)
        return [strip.top(size, gap) for _ in range(count)]

    def shares(self, weights: list[float], gap: float = 0) -> list["Area"]:
        """Columns as wide as their weights, which shrink together if there is too little room."""
        gaps = gap * (len(weights) - 1)
        factor = min(1.0, (self.w - gaps) / max(1.0, sum(weights)))
        strip = self.centred(w=sum(weights) * factor + gaps)
        return [strip.left(weight * factor, gap) for weight in weights]

    def squares(self, count: int, gap: float, most: float) -> list["Area"]:
        """The largest equal squares that fit, in centred rows."""
        if not count:
            return []

        def side(rows: int) -> float:
            across = ceil(count / rows)
            return min(most, (self.w + gap) / across - gap, (self.h + gap) / rows - gap)

        rows = max(range(1, count + 1), key=side)
        size, across = side(rows), ceil(count / rows)
        block = self.centred(h=rows * (size + gap) - gap)
        return [
            square
            for first in range(0, count, across)
            for square in block.top(size, gap).columns(min(across, count - first), gap, size)
        ]


def put_each(widgets: Collection[QWidget], places: Iterable[Area]) -> None:
    """Each in the next place. Places may be left over."""
    for widget, place in zip(widgets, islice(places, len(widgets)), strict=True):
        place.put(widget)
