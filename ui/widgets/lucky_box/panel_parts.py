"""What stands round the cards of a player who shares the screen."""

from PySide6.QtGui import QPainter

from ui.i18n import points_in_words
from ui.theme import Ms, Weight, colour, faded, px, text_px
from ui.widgets.controls.base import Drawn, Label, Pressable
from ui.widgets.controls.bubble import explain
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.motion import counter
from ui.widgets.drawing.paint import fill
from ui.widgets.drawing.text import Style, draw_text, width_of
from ui.widgets.lucky_box.tokens import Pile, draw_token
from ui.widgets.table.avatar import draw_avatar


class Nameplate(Pressable):
    """Whose hand it is, and what they have to do."""

    tab_stop = False
    _facts = Drawn((0, "", "", False))

    def show_player(self, token: int, name: str, prompt: str, *, waiting: bool) -> None:
        self._facts = token, name, prompt, waiting
        self.setAccessibleName(f"{name}: {prompt}")

    def draw(self, painter: QPainter) -> None:
        (token, name, prompt, waiting), area = self._facts, Area.of(self)
        if self.hovered:
            fill(painter, area, px(12), faded(colour.glass, 0.6))
        draw_avatar(painter, area.left(area.h, px(6)).centre, area.h * 0.47, token, name)
        doing = Style(16, Weight.BOLD, "gold_text" if waiting else "settled_text")
        if width_of(name, 20) + px(8) + width_of(prompt, 16) <= area.w:
            place = area.left(width_of(name, 20), px(8))
            area = area.moved(0, px(1))
        else:
            place = area.top(area.h / 2)
        draw_text(painter, place, name, Style(20, Weight.BOLD))
        draw_text(painter, area, prompt, doing)


class TokenCount(Pile):
    @staticmethod
    def wanted_width() -> float:
        return text_px(15) * 3.05

    def draw(self, painter: QPainter) -> None:
        area, radius = Area.of(self), text_px(15) * 0.76
        draw_token(painter, area.left(2 * radius, 3).centre, radius, self.token)
        draw_text(painter, area, str(self.count), Style(16, Weight.BOLD))


class Score(Label):
    _points = counter(Ms.COUNT)

    @staticmethod
    def wanted_width() -> float:
        return text_px(26) * 1.6

    def show_score(self, points: int, parts: str) -> None:
        self._points.count_to(points, at_once=not self.text())
        self.say(points_in_words(points))
        explain(self, parts)

    def draw(self, painter: QPainter) -> None:
        style = Style(26, Weight.BLACK, align="right")
        draw_text(painter, Area.of(self), str(self._points.shown), style)


class FullCards(Label):
    """The badge that full cards fold into."""

    _short = Drawn("")

    def show_cards(self, words: str, short: str) -> None:
        self._short = short
        self.say(words)
        self.setVisible(bool(words))
        explain(self, words)

    def width_within(self, room: float) -> float:
        whole, short = (width_of(words, 15) + px(20) for words in (self.text(), self._short))
        return whole if whole <= room else short

    def draw(self, painter: QPainter) -> None:
        area = Area.of(self).inset(0, px(2))
        fill(painter, area, px(10), colour.paper)
        words = self.text() if width_of(self.text(), 15) < area.w else self._short
        draw_text(painter, area, words, Style(15, Weight.BOLD, "ink", "centre"))
