"""The best words that a throw held, in the tray once its turn is over."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtWidgets import QWidget

from game.word_dice.hindsight import SHOWN
from ui.presenters.word_dice.page import WordList
from ui.theme import Weight, px, target
from ui.widgets.controls.base import Canvas, Label
from ui.widgets.controls.offer_button import OfferButton, Press
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.text import Style, line_height


class BetterWords(Canvas):
    def __init__(self, parent: QWidget, press: Press) -> None:
        super().__init__(parent)
        self._count = 0
        self._columns = [
            (
                Label(self, Style(15, Weight.BOLD, "soft_paper", "centre")),
                [OfferButton(self, press, size=19) for _ in range(SHOWN)],
            )
            for _ in range(2)
        ]

    def show_lists(self, lists: Sequence[WordList]) -> None:
        self.setVisible(bool(lists))
        self._count = len(lists)
        self.arrange()
        for (head, buttons), shown in zip(self._columns, [*lists, None], strict=False):
            head.say(shown.heading if shown else "")
            for button, offer in zip_longest(buttons, shown.words if shown else ()):
                button.show_offer(offer)

    def arrange(self) -> None:
        height = SHOWN * (target(48) + px(6))
        area = Area.of(self).centred(h=line_height(15, 2) + height)
        places = area.columns(self._count, px(10), (area.w - px(10)) / 2)
        for (head, buttons), place in zip(self._columns, places, strict=False):
            rows = place.bottom(height).rows(SHOWN, px(6), target(48))
            place.put(head)
            put_each(buttons, rows)
