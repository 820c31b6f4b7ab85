"""A solo player's words so far, in the room that the other seats would take."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtGui import QPainter

from game.word_dice.rules import Turn
from ui.i18n import signed, tr
from ui.theme import Weight, colour, px
from ui.widgets.controls.base import Drawn, Pressable
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.icons import draw_icon
from ui.widgets.drawing.paint import well
from ui.widgets.drawing.text import Style, draw_text, line_height
from ui.wording.glossary import shown_word

# More than fit. A record can have tens of thousands, which would hold up every key.
_MOST_LINES: Final = 200


class WordList(Pressable):
    """Pressed, it asks what they mean."""

    tab_stop = False
    _lines = Drawn[Sequence[tuple[str, str]]](())

    def show_words(self, turns: Sequence[Turn]) -> None:
        skipped = max(0, len(turns) - _MOST_LINES)
        self._lines = [
            (f"{number}. {shown_word(turn) or '—'}", signed(turn.score.total, plus=True))
            for number, turn in enumerate(turns[skipped:], skipped + 1)
        ]
        self.setAccessibleName(", ".join([tr("Your words"), *map(" ".join, self._lines)]))
        self.setEnabled(any(turn.word for turn in turns))

    def draw(self, painter: QPainter) -> None:
        well(painter, Area.of(self), px(18))
        area, height = Area.of(self).inset(px(14), px(10)), line_height(19) + px(4)
        title = Style(17, Weight.BOLD, "soft_paper", "centre")
        head = area.top(line_height(17), px(6))
        draw_text(painter, head, tr("Your words"), title)
        if self.isEnabled():
            draw_icon(painter, "book", head.right(px(22)).centre, px(10), colour.soft_paper)
        for word, points in self._lines[-int(area.h // height) :]:
            row = area.top(height)
            figure = Style(19, Weight.BLACK, "gold_text", "right")
            draw_text(painter, row.right(height * 1.6), points, figure)
            draw_text(painter, row, word, Style(19))
