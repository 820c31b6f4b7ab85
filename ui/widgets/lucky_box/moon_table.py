"""What moons score in a solo game."""

from PySide6.QtGui import QPainter

from game.lucky_box.scoring import SOLO_MOON_POINTS
from ui.i18n import signed, tr
from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Label
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import fill, well
from ui.widgets.drawing.text import Style, draw_text, line_height


class MoonTable(Label):
    cached = True
    _moons = Drawn(0)

    def show_moons(self, moons: int) -> None:
        self._moons = min(moons, len(SOLO_MOON_POINTS) - 1)
        rows = (f"{count}: {signed(points)}" for count, points in enumerate(SOLO_MOON_POINTS))
        self.say(tr("Moons at the end") + ": " + ", ".join(rows))

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))
        area = Area.of(self).inset(px(12))
        title = Style(17, Weight.BOLD, "soft_paper", "centre")
        draw_text(painter, area.top(line_height(17, 2)), tr("Moons at the end"), title)
        for count, row in enumerate(area.rows(len(SOLO_MOON_POINTS), px(4), px(52))):
            if count == self._moons:
                fill(painter, row, px(12), colour.moon)
            row = row.inset(px(10), 0)
            points = signed(SOLO_MOON_POINTS[count], plus=True)
            draw_text(painter, row.right(px(60)), points, Style(22, Weight.BLACK, align="right"))
            for _ in range(count):
                draw_icon(painter, "moon", row.left(px(22)).centre, px(11), colour.pale_moon)
            if not count:
                draw_text(painter, row, "0", Style(20, Weight.BOLD, "pale_moon"))
