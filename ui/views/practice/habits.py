"""The lost points of a game by habit, with the costliest in front."""

from collections.abc import Callable, Mapping, Sequence
from math import floor
from typing import Final, NamedTuple, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.i18n import listed, signed, tr
from ui.theme import Weight, colour, faded, px, target
from ui.widgets.controls.base import Canvas, Drawn, Label, Pressable, keep_count
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.picture import Picture
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.art import icon_picture
from ui.widgets.drawing.paint import fill, well
from ui.widgets.drawing.text import Style, draw_text, line_height

ROWS: Final = 4
H = TypeVar("H", bound=str)


class HabitLine(NamedTuple):
    name: str
    tip: str
    points: int


def whole_points(losses: Sequence[float]) -> list[int]:
    """Rounded so that they add up to their rounded sum, and a larger never shows as less."""
    points = [floor(loss) for loss in losses]
    nearest = sorted(range(len(losses)), key=lambda at: points[at] - losses[at])
    for at in nearest[: round(sum(losses)) - sum(points)]:
        points[at] += 1
    return points


def grouped(
    losses: Sequence[tuple[H, float]], names: Mapping[str, str], tip: Callable[[H], str]
) -> list[tuple[list[H], HabitLine]]:
    """The rows for habits that come costliest first. The last holds all that are left."""
    points = whole_points([lost for _, lost in losses])
    costly = [(habit, lost) for (habit, _), lost in zip(losses, points, strict=True) if lost]
    groups = []
    for rows in filter(None, [*([one] for one in costly[: ROWS - 1]), costly[ROWS - 1 :]]):
        habits, lost = [habit for habit, _ in rows], sum(lost for _, lost in rows)
        line = HabitLine(names[habits[0]], tip(habits[0]), lost)
        if len(habits) > 1:
            line = HabitLine(tr("Smaller habits"), listed([names[each] for each in habits]), lost)
        groups.append((habits, line))
    return groups


class _Row(Pressable):
    repeats = True
    _line = Drawn(HabitLine("", "", 0))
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
        area, tone = area.inset(px(12), px(5)), "ink" if chosen else "paper"
        points = signed(-self._line.points)
        draw_text(painter, area.right(px(54)), points, Style(22, Weight.BLACK, tone, "right"))
        bar = area.bottom(px(7), px(1))
        fill(painter, bar.left(bar.w * self._share), px(3), colour.marker)
        draw_text(painter, area, self._line.name, Style(17, Weight.BOLD, tone))


class HabitPanel(Canvas):
    picked = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._caption = Label(self, Style(15, tone="soft_paper"))
        self.headline = Label(self, Style(27, Weight.BLACK, "gold_text"))
        self._tip = Label(self, Style(17))
        self._pool: list[_Row] = []
        self.rows: list[_Row] = []
        self._praise = Picture(self, icon_picture("star"))
        self._facts = Label(self, Style(15, tone="soft_paper"))
        self.practise = Button(self, kind=Kind.GOLD)

    def show_habits(self, lines: Sequence[HabitLine], chosen: int, facts: str) -> None:
        self.rows = keep_count(self._pool, len(lines), self._make_row)
        for at, (row, line) in enumerate(zip(self.rows, lines, strict=True)):
            row.show_line(line, max(each.points for each in lines), chosen=at == chosen)
        caption = tr("This also cost you points") if chosen else tr("Your costliest habit")
        self._caption.say(caption * bool(lines))
        self.headline.say(lines[chosen].name if lines else tr("Well played!"))
        self._tip.say(lines[chosen].tip if lines else tr("The coach finds no costly habit here."))
        self._praise.setVisible(not lines)
        self._facts.say(facts)
        self.practise.say(tr("Practise this"))
        self.arrange()

    def arrange(self) -> None:
        area = Area.of(self).inset(px(14), px(10))
        area.top(line_height(15)).put(self._caption)
        area.top(line_height(27)).put(self.headline)
        area.bottom(target(52), px(4)).put(self.practise)
        spare = area.h - ROWS * (target(56) + px(5))
        area.top(spare * 0.54, px(2)).put(self._tip)
        area.bottom(spare * 0.46 - px(2)).put(self._facts)
        area.put(self._praise)
        for row, place in zip(self.rows, area.rows(ROWS, px(5), target(56)), strict=False):
            place.put(row)

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))

    def _make_row(self, at: int) -> _Row:
        row = _Row(self)
        row.clicked.connect(lambda: self.picked.emit(at))
        return row
