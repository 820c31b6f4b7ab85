"""One hand with the screen to itself, beside its score card and the number tracker."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import Bonus
from game.lucky_box.host.paces import Phase
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.presenters.lucky_box.page import LuckyPage
from ui.presenters.page import Role
from ui.theme import Weight, px, target
from ui.views.lucky_box.seat_pieces import SeatPieces
from ui.widgets.controls.base import Label
from ui.widgets.controls.button import Button
from ui.widgets.controls.offer_button import Press
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.text import least_width, line_height, width_of
from ui.widgets.lucky_box.numbers import NumberRow, Tracker
from ui.widgets.lucky_box.score_card import ScoreCard
from ui.widgets.lucky_box.tokens import Pile
from ui.widgets.table.avatar import Avatar
from ui.widgets.table.turn_banner import TurnBanner
from ui.wording.keys import key_name


class OneHand(SeatPieces):
    """It lies under the whole screen, so that it can place the table's own pieces among its own."""

    def __init__(self, table: QWidget, game: LuckyBoxController, press: Press) -> None:
        super().__init__(table, game, press, 18)
        self.owner = Avatar(self)
        self.tracker = Tracker(self)
        self.lightning = Pile(self, Bonus.BOLT)
        self.moons = Pile(self, Bonus.MOON)
        self.score_card = ScoreCard(self)
        self.banner = TurnBanner(self)

    def pile_for(self, bonus: Bonus) -> QWidget:
        if bonus is Bonus.STAR:
            return self.score_card.rounds[self.page.round]
        return self.moons if bonus is Bonus.MOON else self.lightning

    def show_page(self, page: LuckyPage) -> None:
        super().show_page(page)
        shown, hand = self.shown, self.shown.hand
        self.owner.show_player(shown.token, shown.name)
        self.owner.setVisible(len(page.seats) > 1)
        self.tracker.setVisible(bool(page.revealed))
        self.tracker.show_numbers(page.revealed)
        for widget, pile in zip((self.lightning, self.moons), shown.piles, strict=False):
            widget.show_pile(pile.name, pile.amount, pile.meaning)
        self.score_card.show_sheet(shown.seat, hand.sheet, hand.score, page.round)
        if not page.buttons:
            # A replay's remark takes its place.
            self.chain.hide()
        # Take back lies in the same place.
        erase = None if page.button(Role.TAKE_BACK) else page.button(Role.ERASE)
        self.erase.show_offer(erase, key_name("Ctrl+Z"))
        self.banner.show_turn(shown.token, shown.name, page.banner)

    def place(
        self,
        area: Area,
        page: LuckyPage,
        numbers: NumberRow,
        words: tuple[Label, Label],
        buttons: Sequence[Button],
    ) -> None:
        """`words` are the headline and its aside; `buttons` are Take back and the gold one."""
        whole_width = area.inset(0)
        side = area.right(max(px(228), 178), px(18))
        in_round = page.phase is not Phase.DRAFT
        low = max(px(72), line_height(22) + line_height(14))
        tight = Area(0, 0, area.w, area.h - low - target(50) - 2 * px(6))
        roomy = Area(0, 0, area.w, area.h - px(290) - line_height(32))
        # Piles and large number cards take only the room that the cards can't use.
        if in_round and self.hand.card_width(roomy) >= self.hand.card_width(tight):
            self._place_foot(area.bottom(px(132), px(14)), buttons, roomy=True)
            area.top(px(130), px(6)).put(numbers)
            side.top(px(130), px(4)).put(self.tracker)
            self._place_words(area.top(line_height(32), px(8)), *words)
        else:
            self._place_foot(whole_width.bottom(target(50)), buttons, roomy=False)
            for part in (area, side):
                part.bottom(target(50), px(6))
            top = area.top(low, px(6) - 2)
            if page.revealed:
                top.left(min(top.w * 0.44, low * 5.4), px(8)).put(numbers)
                side.top(max(low, self.tracker.wanted_height), px(4)).put(self.tracker)
            self._place_words(top, *words)
        side.put(self.score_card)
        area.put(self.hand)
        self.hand.arrange()
        area.inset(-px(6), 0).centred(h=px(150)).put(self.banner)

    def _place_words(self, area: Area, headline: Label, aside: Label) -> None:
        if not self.owner.isHidden():
            area.left(px(46), px(8)).put(self.owner)
        wide = width_of(headline.text(), 32, Weight.BLACK)
        if area.h > line_height(32) + 1 and aside.text():
            if width_of(aside.text(), 14, Weight.PLAIN) > area.w:
                # Both wrap, so each gets the share that its words need.
                own, other = least_width(aside.text()), least_width(headline.text())
                area.right(area.w * min(0.7, own / (own + other)), px(8)).put(aside)
            else:
                area.bottom(line_height(14)).put(aside)
            area.put(headline)
            return
        least = width_of(aside.text(), 14) / 2 + px(50) if aside.text() else 0
        area.left(min(wide, area.w - least - px(14)), px(14)).put(headline)
        area.moved(0, px(3)).put(aside)

    def _place_foot(self, foot: Area, buttons: Sequence[Button], *, roomy: bool) -> None:
        take_back, go = buttons
        piles = foot.left(foot.w * 0.44 if roomy else px(196), px(12))
        piles.left(piles.w * 0.48, px(8)).put(self.lightning)
        piles.put(self.moons)
        line = foot.bottom(target(50), px(6)) if roomy else foot
        # The gold button keeps its place, so that Erase never slides under a waiting finger.
        line.right(max(px(200), 0 if roomy else go.wanted_width), px(12)).put(go)
        line.right(min(line.w, px(190)), px(8)).put(self.erase, take_back)
        foot.put(self.chain)
        choices = foot.centred(h=target(50))
        # Lightning keeps its place and width, as it is pressed several times over.
        if not self.pass_.isHidden():
            choices.right(min(choices.w * 0.36, self.pass_.wanted_width), px(6)).put(self.pass_)
        choices.left(min(choices.w, px(240))).put(self.reach)
