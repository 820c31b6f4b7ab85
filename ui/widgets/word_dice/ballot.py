"""A question to the table, and its answers: whether a word counts, or is struck."""

from collections.abc import Sequence
from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui.i18n import tr
from ui.presenters.page import Offer, Role
from ui.presenters.word_dice.page import DicePage
from ui.theme import px, target
from ui.widgets.controls.base import Canvas, Label, Pool
from ui.widgets.controls.button import Button, Kind
from ui.widgets.controls.offer_button import OfferButton, Press
from ui.widgets.drawing.area import Area, put_each
from ui.widgets.drawing.text import Style, line_height

_MOST_WORDS: Final = 5


class Ballot(Canvas):
    """Put it away from the button that brings it up, where a second click would fall."""

    def __init__(self, parent: QWidget, press: Press) -> None:
        super().__init__(parent)
        self.question = Label(self, Style(19, align="centre"))
        # The keyboard starts here, so that Enter accepts no word and refuses none.
        self.question.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._words: Sequence[Offer] = ()
        self._first = 0
        self._more = Button(self, self._turn_the_page, size=19, label=lambda: tr("More words…"))
        self._choices = Pool(lambda _: OfferButton(self, press, size=19), before=self._more)
        self.refuse = OfferButton(self, press, size=19)
        self.spare = OfferButton(self, press, Kind.GOLD, size=19)

    def show_page(self, page: DicePage) -> None:
        self.setVisible(bool(page.question))
        if not page.question:
            return
        words = [each for each in page.buttons if each.role is Role.YES]
        if words != self._words:
            self._words, self._first = words, 0
        self.question.say(page.question)
        self.refuse.show_offer(page.button(Role.NO))
        self.spare.show_offer(page.button(Role.NEXT), "Enter")
        self._show_words()

    def arrange(self) -> None:
        every = [*self._choices, self._more, self.refuse, self.spare]
        buttons, height = [each for each in every if not each.isHidden()], target(52)
        rows = 1 + (len(buttons) > 2)
        words = line_height(19, 4 - rows)
        area = Area.of(self).inset(px(20), px(8)).centred(h=words + px(8) + rows * (height + px(8)))
        area.top(min(words, area.h - rows * (height + px(8))), px(8)).put(self.question)
        across = max(1, -(-len(buttons) // rows))
        for first in range(0, len(buttons), across):
            row = buttons[first : first + across]
            places = area.top(height, px(8)).columns(len(row), px(10), px(340))
            put_each(row, places)

    def _show_words(self) -> None:
        paged = len(self._words) > _MOST_WORDS
        page = self._words[self._first : self._first + _MOST_WORDS - paged]
        for button, offer in self._choices.pair(page):
            button.show_offer(offer)
        self._more.setVisible(paged)
        self.arrange()

    def _turn_the_page(self) -> None:
        following = self._first + _MOST_WORDS - 1
        self._first = following if following < len(self._words) else 0
        self._show_words()
