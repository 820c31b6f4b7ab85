"""How far slow work has got."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QProgressBar

from ui.i18n import tr
from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Painted
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, draw_text, line_height


class ProgressBar(Painted, QProgressBar):
    """A real progress bar, so that a screen reader gets its value."""

    _percent = Drawn(0)

    def show_share(self, share: float) -> None:
        self._percent = round(100 * share)
        self.setValue(self._percent)

    def draw(self, painter: QPainter) -> None:
        self._draw_bar(painter, Area.of(self), colour.paper_edge)

    def _draw_bar(self, painter: QPainter, bar: Area, track: str) -> None:
        fill(painter, bar, bar.h / 2, track)
        fill(painter, bar.left(max(bar.h, bar.w * self._percent / 100)), bar.h / 2, colour.gold)


class Progress(ProgressBar):
    """The coach's, on the bare table."""

    def show_share(self, share: float) -> None:
        self.setAccessibleName(tr("The coach is thinking…"))
        super().show_share(share)

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self).centred(px(520), line_height(26) + px(30))
        self._draw_bar(painter, area.bottom(px(14)), colour.well)
        draw_text(
            painter, area, tr("The coach is thinking…"), Style(26, Weight.BOLD, align="centre")
        )
