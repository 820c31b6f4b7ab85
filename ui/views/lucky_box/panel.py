"""One player's place on a screen that several share."""

from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import Bonus
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.i18n import speaking, tr
from ui.presenters.lucky_box.page import LuckyPage, ShownHand
from ui.presenters.page import Role
from ui.theme import SHARED_TARGET, colour, faded, px, text_px
from ui.views.lucky_box.rows import CARD_GAP, Need, small_cards_width
from ui.views.lucky_box.seat_pieces import SeatPieces, if_enabled
from ui.widgets.controls.base import Drawn
from ui.widgets.controls.bubble import explain, remark
from ui.widgets.controls.button import Button
from ui.widgets.controls.offer_button import OfferButton, Press
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.pixmap_cache import panel, style
from ui.widgets.drawing.text import width_of
from ui.widgets.lucky_box.panel_parts import FullCards, Nameplate, Score, TokenCount

_TOKENS: Final = (Bonus.BOLT, Bonus.MOON, Bonus.STAR)


def margin() -> int:
    return 2 * px(9)


def line() -> int:
    """The height of a panel's head, and of its foot."""
    return max(SHARED_TARGET, px(36), round(text_px(14) * 2.05))


def trim() -> int:
    return 2 * (line() + px(6) + px(3))


def need_of(shown: ShownHand) -> Need:
    words = max(text_px(14) * 12.5, width_of(shown.name, 14))
    tokens = len(_TOKENS) * TokenCount.wanted_width() + Score.wanted_width()
    width = margin() + line() + px(10) + words + tokens
    if offer := shown.hand.sheet.offer:
        return Need(len(offer), len(shown.cards), width)
    return Need(max(1, len(shown.cards)), 0, width)


class Panel(SeatPieces):
    enlarge_wanted = Signal(int)

    _ground = Drawn((0, False))

    def __init__(self, parent: QWidget, game: LuckyBoxController, press: Press) -> None:
        super().__init__(parent, game, press, 15)
        self.nameplate = Nameplate(self)
        self.counts = {token: TokenCount(self, token) for token in _TOKENS}
        self.score = Score(self)
        self.full_cards = FullCards(self)
        self.hint = OfferButton(self, press, size=15)
        self.enlarge = Button(self, icon="enlarge", size=15)
        self.hand.shared = True
        self.hint.tab_stop = self.enlarge.tab_stop = False
        self._advice = ""
        self._filled_from: object = None
        for way in (self.nameplate, self.enlarge):
            way.clicked.connect(lambda: self.enlarge_wanted.emit(self.seat))

    def pile_for(self, bonus: Bonus) -> QWidget:
        return self.counts[Bonus.BOLT if bonus is Bonus.BOLTS else bonus]

    def show_page(self, page: LuckyPage) -> None:
        # A neighbour's mark changes nothing here, and this is most of the cost of a click.
        if (page, style()) != self._filled_from:
            self._filled_from = page, style()
            with speaking(page.language):
                super().show_page(page)
                self._fill(page, self.shown)
            self.arrange()

    def _fill(self, page: LuckyPage, shown: ShownHand) -> None:
        name, waiting = shown.name, shown.hand.doing.undecided
        self._ground = shown.token, waiting
        self.setAccessibleName(name)
        self.nameplate.show_player(shown.token, name, page.headline, waiting=waiting)
        for pile in shown.piles:
            self.counts[pile.token].show_pile(pile.name, pile.amount, pile.meaning)
        self.score.show_score(shown.hand.score.total, shown.score_in_parts)
        self.full_cards.show_cards(*shown.badge)
        self.erase.show_offer(if_enabled(page.button(Role.ERASE)))
        # Once it has no more to give, it stays to repeat its advice.
        hint = page.button(Role.HINT) if page.advice else if_enabled(page.button(Role.HINT))
        self.hint.show_offer(
            hint and hint._replace(icon="bulb", meaning=page.advice or hint.meaning)
        )
        if page.advice and page.advice != self._advice:
            remark(self.nameplate, page.advice)
        self._advice = page.advice
        enlarge = tr("Enlarge, with the score card")
        self.enlarge.say("", spoken=f"{name}: {enlarge}")
        for button in (self.reach, self.pass_, self.erase, self.hint):
            if offer := button.offer:
                button.say(
                    "" if button is self.hint else offer.label, spoken=f"{name}: {offer.label}"
                )
        for way in (self.nameplate, self.enlarge):
            explain(way, enlarge)

    def arrange(self) -> None:
        area = Area.of(self).inset(margin() / 2, px(6))
        head, foot = area.top(line(), px(3)), area.bottom(line(), px(3))
        head.right(Score.wanted_width()).put(self.score)
        for count in reversed(self.counts.values()):
            head.right(TokenCount.wanted_width()).put(count)
        head.put(self.nameplate)
        for button in (self.enlarge, self.hint):
            foot.right(line(), px(4)).put(button)
        for button in (self.reach, self.pass_, self.erase):
            if not button.isHidden():
                width = max(line() * 1.6, button.wanted_width - px(18))
                foot.left(min(width, foot.w * 0.62), px(6)).put(button)
        if not self.full_cards.isHidden():
            spare = foot.w - len(self.chain.chips) * line() - px(14)
            foot.right(self.full_cards.width_within(spare), px(4)).put(self.full_cards)
        foot.put(self.chain)
        self.hand.gap = CARD_GAP
        self.hand.held_width = small_cards_width(len(self.hand.cards), area.h)
        area.put(self.hand)
        self.hand.arrange()

    def draw(self, painter: QPainter) -> None:
        token, waiting = self._ground
        owner, radius = colour.players[token], px(18)

        def draw(painter: QPainter, area: Area) -> None:
            fill(painter, area, radius, colour.well)
            fill(painter, area, radius, faded(owner, 0.13))
            edge, width = (colour.gold, max(3, px(3))) if waiting else (owner, 2)
            outline(painter, area, radius, edge, width)

        panel(painter, Area.of(self), radius, ("panel", owner, waiting), draw)
