"""Where the table stands in set-up, and where each player sits at it."""

from typing import Final

from ui.theme import px
from ui.widgets.drawing.area import Area

# How many sit at the top, the right, the bottom and the left.
_SIDES: Final = (
    (1, 0, 0, 0), (1, 0, 1, 0), (1, 1, 0, 1), (1, 1, 1, 1), (2, 1, 1, 1), (2, 1, 2, 1),
    (3, 1, 2, 1), (3, 1, 3, 1), (3, 2, 3, 1), (3, 2, 3, 2), (4, 2, 3, 2), (4, 2, 4, 2),
)  # fmt: skip
# In a low window, the table may need the room of the bottom side.
_THREE_SIDES: Final = (
    (1, 0, 0, 0), (0, 1, 0, 1), (1, 1, 0, 1), (2, 1, 0, 1), (1, 2, 0, 2),
    (2, 2, 0, 2), (1, 3, 0, 3), (2, 3, 0, 3), (3, 3, 0, 3), (4, 3, 0, 3),
)  # fmt: skip


def lay_out(area: Area, count: int, height: float, least: float) -> tuple[Area, list[Area]]:
    """The table, at `least` so high if it can be, and clockwise the places for cards."""
    width = min(px(300), area.w / 4)
    low = area.h - 2 * height < least and count <= len(_THREE_SIDES)
    top, right, bottom, left = (_THREE_SIDES if low else _SIDES)[count - 1]
    # An empty side keeps its room, so that Add a player stays under the pointer.
    area = area.centred(h=px(440) + height * (1 if low else 2))
    above, below = area.top(height if top else 0), area.bottom(0 if low else height)
    table = area.centred(w=min(area.w, 2 * width + px(760)))
    sides = table.right(width), table.left(width)
    gap = 0 if low else px(10)
    on_right = sides[0].centred(h=right * height + gap).rows(right, gap, height)
    on_left = sides[1].centred(h=left * height + gap).rows(left, gap, height)[::-1]
    others = [*on_right, *reversed(below.columns(bottom, 0, width))]
    # Two who face each other across the table read from left to right.
    return table, [*above.columns(top, 0, width), *others, *on_left] if top else [*on_left, *others]
