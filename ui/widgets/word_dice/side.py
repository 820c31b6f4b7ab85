"""Down the right of the table: the time, and what words are worth."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.word_dice.scoring import LENGTH_POINTS, NO_JOKER_BONUS, OGONEK_BONUS
from ui.i18n import signed, tr
from ui.presenters.word_dice.time import TimeFacts
from ui.theme import Weight, colour, faded, px
from ui.widgets.controls.base import Canvas, Drawn, Label
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, outline, well
from ui.widgets.drawing.pixmap_cache import draw_cached
from ui.widgets.drawing.text import Style, draw_text, line_height
from ui.widgets.word_dice.sandglass import Sandglass
from ui.wording.word_dice import minutes


class TimePanel(Canvas):
    _hurry = Drawn(False)
    _figures = Drawn(Area(0, 0, 1, 1))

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
        self._hurry = time.low
        self._left.say(tr("No clock") if time.left is None else minutes(time.left))
        self._run.say(time.caption)
        self._note.say(time.note)

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))
        if self._hurry:
            figures = self._figures
            fill(painter, figures.centred(w=figures.h * 2.7), px(14), colour.dark_marker)

    def arrange(self) -> None:
        area = Area.of(self).inset(px(14), px(8))
        area.bottom(line_height(14, 2) - px(4)).put(self._note)
        area.bottom(line_height(16)).put(self._run)
        area.bottom(px(52)).put(self._left)
        self._figures = Area.of(self._left).moved(self._left.x(), self._left.y())
        area.top(px(8))
        area.put(self.glass)


class PointsTable(Label):
    """The length of the word in the rack is ringed."""

    _letters = Drawn(0)
    _extras = Drawn[tuple[str, ...]](())

    def show_points(self, letters: int, *, ogonek: bool, penalty: int) -> None:
        extras = [tr("+{points} no joker").format(points=NO_JOKER_BONUS)]
        if ogonek:
            extras.append(tr("+{points} each ogonek").format(points=OGONEK_BONUS))
        if penalty:
            extras.append(tr("{points} no word").format(points=signed(-penalty)))
        self._letters, self._extras = letters, tuple(extras)
        pairs = ", ".join(f"{length}: {points}" for length, points in LENGTH_POINTS.items())
        self.say(f"{tr('Letters')}: {tr('Points')}. {pairs}. {', '.join(self._extras)}")
        explain(self, tr("In each box: a word's length above, its points below"))

    @property
    def wanted_height(self) -> float:
        return line_height(14, 3) + line_height(14) * 3 + line_height(20) * 2 + px(34)

    def draw(self, painter: QPainter) -> None:
        draw_cached(painter, Area.of(self), ("points", *self._extras), self._draw_table)
        if cell := self._places()[2].get(self._letters):
            outline(painter, cell, px(9), colour.gold, max(2, px(2)))

    def _places(self) -> tuple[Area, Area, dict[int, Area]]:
        """Those of the head, the extras, and each length."""
        area = Area.of(self).inset(px(16), px(10))
        head, extras = area.top(line_height(14), px(4)), area.bottom(line_height(14, 3), px(4))
        cells = [cell for row in area.rows(2, px(5)) for cell in row.columns(4, px(5))]
        return head, extras, dict(zip(LENGTH_POINTS, cells, strict=True))

    def _draw_table(self, painter: QPainter, area: Area) -> None:
        well(painter, area, px(18))
        head, extras, cells = self._places()
        draw_text(painter, head, tr("Letters"), Style(14, Weight.BOLD, "soft_paper"))
        draw_text(painter, head, tr("Points"), Style(14, Weight.BOLD, "gold_text", "right"))
        draw_text(painter, extras, "\n".join(self._extras), Style(14, Weight.BOLD))
        for letters, cell in cells.items():
            fill(painter, cell, px(9), faded(colour.glass, 0.8))
            above = cell.top(line_height(14)).moved(0, px(2))
            draw_text(painter, above, str(letters), Style(14, tone="soft_paper", align="centre"))
            points = str(LENGTH_POINTS[letters])
            draw_text(painter, cell, points, Style(20, Weight.BLACK, "gold_text", "centre"))
