"""The lost points of a game by habit, with the costliest in front."""

from collections.abc import Mapping, Sequence
from math import floor
from typing import Final, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.i18n import signed, tr
from ui.theme import Weight, colour, faded, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label, Pool, Pressable
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.art import icon_picture
from ui.widgets.drawing.paint import fill, well
from ui.widgets.drawing.text import Style, draw_text, line_height

ROWS: Final = 4


class HabitLine(NamedTuple):
    name: str
    habits: tuple[str, ...]
    points: int


def whole_points(losses: Sequence[float]) -> list[int]:
    """Rounded so that they add up to their rounded sum, and a larger never shows as less."""
    points = [floor(loss) for loss in losses]
    nearest = sorted(range(len(losses)), key=lambda at: points[at] - losses[at])
    for at in nearest[: round(sum(losses)) - sum(points)]:
        points[at] += 1
    return points


def grouped(losses: Sequence[tuple[str, float]], names: Mapping[str, str]) -> list[HabitLine]:
    """The rows for habits that come costliest first. The last holds all that are left."""
    points = whole_points([lost for _, lost in losses])
    costly = [(habit, lost) for (habit, _), lost in zip(losses, points, strict=True) if lost]
    lines = []
    for rows in filter(None, [*([one] for one in costly[: ROWS - 1]), costly[ROWS - 1 :]]):
        habits = tuple(habit for habit, _ in rows)
        name = tr("The rest", "of the habits") if len(habits) > 1 else names[habits[0]]
        lines.append(HabitLine(name, habits, sum(lost for _, lost in rows)))
    return lines


class _Row(Pressable):
    repeats = True
    _line = Drawn(HabitLine("", (), 0))
    _share = Drawn(0.0)

    def show_line(self, line: HabitLine, most: int, *, chosen: bool) -> None:
        self._line, self._share = line, line.points / most
        self.setAccessibleName(f"{line.name}: {signed(-line.points)}")
        self.choose(chosen)

    def draw(self, painter: QPainter) -> None:
        area, chosen = Area.of(self).inset(1), self.isChecked()
        fill(painter, area, px(14), colour.paper if chosen else colour.glass)
        if self.hovered:
            fill(painter, area, px(14), faded(colour.white, 0.08))
        area, tone = area.inset(px(10), 1), "ink" if chosen else "paper"
        points = signed(-self._line.points)
        draw_text(painter, area.right(px(48)), points, Style(20, Weight.BLACK, tone, "right"))
        bar = area.bottom(px(4)).moved(0, -px(2))
        fill(painter, bar.left(bar.w * self._share), px(3), colour.marker)
        draw_text(painter, area, self._line.name, Style(16, Weight.BOLD, tone))


class HabitPanel(Canvas):
    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._caption = Label(self, Style(17, Weight.BOLD, "gold_text"))
        self.rows = Pool(lambda at: _Row(self, lambda: self.picked.emit(at)))
        self._praise = Picture(self, icon_picture("star"))

    @property
    def wanted_height(self) -> float:
        return line_height(17) + 2 * target() + px(16)

    def show_habits(self, lines: Sequence[HabitLine], on_show: Mapping[str, float]) -> None:
        """`on_show` are the losses of the move on the board."""
        for row, line in self.rows.pair(lines):
            chosen = any(on_show.get(habit) for habit in line.habits)
            row.show_line(line, max(each.points for each in lines), chosen=chosen)
        self._caption.say(
            tr("Where the points went") if lines else tr("The coach finds no costly habit here.")
        )
        self._praise.setVisible(not lines)
        self.arrange()

    def arrange(self) -> None:
        area = Area.of(self).inset(px(10), px(5))
        area.top(line_height(17), px(2)).inset(px(4), 0).put(self._caption)
        area.put(self._praise)
        places = [place for row in area.rows(2, px(3)) for place in row.columns(2, px(5))]
        put_each(self.rows, places)

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))
