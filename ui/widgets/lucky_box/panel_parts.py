"""What stands round the cards of a player who shares the screen."""

from PySide6.QtGui import QPainter

from ui.i18n import points_in_words
from ui.theme import Ms, Weight, colour, faded, px, text_px
from ui.widgets.controls.base import Drawn, Label, Pressable
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import counter
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, draw_text, least_width, width_of
from ui.widgets.lucky_box.tokens import Pile, draw_token
from ui.widgets.table.avatar import draw_avatar


class Nameplate(Pressable):
    """Whose hand it is, and what they have to do."""

    tab_stop = False
    text_size = Drawn(16)
    _facts = Drawn((0, "", False))
    _prompts = Drawn(("", ""))

    def show_player(self, token: int, name: str, prompt: str, price: str, *, waiting: bool) -> None:
        """With little room, the `price` of lightning stands for the whole prompt."""
        whole = " · ".join(filter(None, (prompt, price)))
        self._facts, self._prompts = (token, name, waiting), (whole, price or prompt)
        self.setAccessibleName(f"{name}: {whole}")

    def draw(self, painter: QPainter) -> None:
        (token, name, waiting), area, size = self._facts, Area.of(self), self.text_size
        if self.hovered:
            fill(painter, area, px(12), faded(colour.glass, 0.6))
        draw_avatar(painter, area.left(area.h, px(4)).centre, area.h * 0.44, token, name)
        whole, short = self._prompts
        prompt = whole if least_width(whole) <= area.w else short
        if width_of(name, size + 3) + px(8) + width_of(prompt, size) <= area.w:
            place = area.left(width_of(name, size + 3), px(8))
            draw_text(painter, place, name, Style(size + 3, Weight.BOLD))
        elif max(least_width(name), least_width(prompt)) <= area.w:
            draw_text(painter, area.top(area.h / 2), name, Style(size + 3, Weight.BOLD))
        # Otherwise the prompt needs both lines, and the token alone says whose it is.
        tone = "gold_text" if waiting else "settled_text"
        draw_text(painter, area, prompt, Style(size, Weight.BOLD, tone))


class TokenCount(Pile):
    text_size = Drawn(16)

    @property
    def wanted_width(self) -> float:
        return max(text_px(self.text_size) * 2.86, text_px(14) * 3.05)

    @property
    def least_width(self) -> float:
        """At half the height of a line."""
        return text_px(14) * 2.5

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self)
        size = self.text_size if area.w > self.least_width + 1 else 14
        radius = min(text_px(size) * 0.71, area.h * 0.44)
        draw_token(painter, area.left(2 * radius, 2).centre, radius, self.token)
        draw_text(painter, area.inset(0, -2), str(self.count), Style(size, Weight.BOLD))


class Score(Label):
    text_size = Drawn(26)
    _points = counter(Ms.COUNT)

    @staticmethod
    def wanted_width(size: int = 26) -> float:
        return text_px(size) * 1.6

    def show_score(self, points: int, parts: str) -> None:
        self._points.count_to(points, at_once=not self.text())
        self.say(points_in_words(points))
        explain(self, parts)

    def draw(self, painter: QPainter) -> None:
        style = Style(self.text_size, Weight.BLACK, align="right")
        draw_text(painter, Area.of(self), str(self._points.shown), style)
