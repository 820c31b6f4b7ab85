"""Down the right of the table: the time, and what words are worth."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import ceil

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.word_dice.scoring import LENGTH_POINTS, NO_JOKER_BONUS, OGONEK_BONUS
from ui.i18n import signed, tr
from ui.theme import Weight, colour, faded, px
from ui.widgets.area import Area
from ui.widgets.base import Canvas, Label
from ui.widgets.bubble import explain
from ui.widgets.paint import fill, outline, well
from ui.widgets.text import Style, draw_text, line_height
from ui.widgets.word_dice.sandglass import Sandglass


def minutes(seconds: float) -> str:
    whole = ceil(seconds - 1e-6)
    return f"{whole // 60}:{whole % 60:02}"


@dataclass(frozen=True)
class TimeFacts:
    # 0 before the glass is first turned.
    run: int
    runs: int
    fallen: float
    flowing: bool
    # None for a player with no clock.
    left: float | None
    note: str


class TimePanel(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.glass = Sandglass(self)
        self._left = Label(self, Style(42, Weight.BLACK, align="centre"))
        self._run = Label(self, Style(16, Weight.BOLD, "soft_paper", "centre"))
        self._note = Label(self, Style(14, Weight.BOLD, "gold_text", "centre"))

    def show_time(self, time: TimeFacts) -> None:
        self.glass.show_sand(time.run, time.fallen, flowing=time.flowing)
        self.glass.setAccessibleName(tr("Sandglass"))
        explain(
            self.glass, tr("When the sand has run through, the glass turns over for its next run")
        )
        run = tr("Run {run} of {runs}").format(run=max(1, time.run), runs=time.runs)
        self._left.say(tr("No clock") if time.left is None else minutes(time.left))
        self._run.say(tr("Take your time") if time.left is None else run)
        self._note.say(time.note)

    def looks(self) -> Hashable:
        return ()

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))

    def arrange(self) -> None:
        area = Area.of(self).inset(px(8))
        area.bottom(line_height(14, 2) - px(4)).put(self._note)
        area.bottom(line_height(16)).put(self._run)
        area.bottom(px(52)).put(self._left)
        area.top(px(8))
        area.put(self.glass)


class PointsTable(Label):
    """The length of the word in the rack is ringed."""

    stamped = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._letters = 0
        self._extras: list[str] = []

    def show_points(self, letters: int, *, ogonek: bool, penalty: int) -> None:
        self._letters = letters
        self._extras = [tr("+{points} no joker").format(points=NO_JOKER_BONUS)]
        if ogonek:
            self._extras.append(tr("+{points} each ogonek").format(points=OGONEK_BONUS))
        if penalty:
            self._extras.append(tr("{points} no word").format(points=signed(-penalty)))
        pairs = ", ".join(f"{length}: {points}" for length, points in LENGTH_POINTS.items())
        self.say(f"{tr('Letters')}: {tr('Points')}. {pairs}. {', '.join(self._extras)}")
        explain(self, tr("In each box: a word's length above, its points below"))

    @property
    def wanted_height(self) -> float:
        return line_height(14, 3) + line_height(14) * 3 + line_height(20) * 2 + px(34)

    def looks(self) -> Hashable:
        return self._letters, tuple(self._extras)

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))
        area = Area.of(self).inset(px(16), px(10))
        head = area.top(line_height(14), px(4))
        draw_text(painter, head, tr("Letters"), Style(14, Weight.BOLD, "soft_paper"))
        draw_text(painter, head, tr("Points"), Style(14, Weight.BOLD, "gold_text", "right"))
        extras = area.bottom(line_height(14, 3), px(4))
        draw_text(painter, extras, "\n".join(self._extras), Style(14, Weight.BOLD))
        cells = [cell for row in area.rows(2, px(5)) for cell in row.columns(4, px(5))]
        for cell, (letters, points) in zip(cells, LENGTH_POINTS.items(), strict=True):
            fill(painter, cell, px(9), faded(colour.glass, 0.8))
            if letters == self._letters:
                outline(painter, cell, px(9), colour.gold, max(2, px(2)))
            above = cell.top(line_height(14)).moved(0, px(2))
            draw_text(painter, above, str(letters), Style(14, tone="soft_paper", align="centre"))
            draw_text(painter, cell, str(points), Style(20, Weight.BLACK, "gold_text", "centre"))
