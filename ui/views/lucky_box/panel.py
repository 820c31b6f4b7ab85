"""One player's place on a screen that several share."""

from collections.abc import Hashable
from typing import Final

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from game.lucky_box.cards import Bonus, HeldCard
from game.lucky_box.host.views import Hand, View
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.i18n import speaking, tr
from ui.theme import SHARED_TARGET, colour, faded, px, text_px
from ui.views.lucky_box.rows import CARD_GAP, Need, small_cards_width
from ui.views.lucky_box.seat_pieces import SeatPieces
from ui.widgets.controls.base import Drawn
from ui.widgets.controls.bubble import explain, remark
from ui.widgets.controls.button import Button
from ui.widgets.drawing.area import Area
from ui.widgets.drawing.paint import fill, outline
from ui.widgets.drawing.pixmap_cache import panel
from ui.widgets.drawing.text import width_of
from ui.widgets.lucky_box.panel_parts import FullCards, Nameplate, Score, TokenCount
from ui.wording import lucky_box as wording

_TOKENS: Final = (Bonus.BOLT, Bonus.MOON, Bonus.STAR)


def cards_of(hand: Hand) -> tuple[HeldCard, ...]:
    """Full cards are folded into a badge, but for the moment in which they are wiped."""
    return tuple(held for held in hand.wiping if held.complete) or hand.open_cards


def margin() -> int:
    return 2 * px(9)


def line() -> int:
    """The height of a panel's head, and of its foot."""
    return max(SHARED_TARGET, px(36), round(text_px(14) * 2.05))


def trim() -> int:
    return 2 * (line() + px(6) + px(3))


def need_of(hand: Hand, name: str) -> Need:
    words = max(text_px(14) * 12.5, width_of(name, 14))
    tokens = len(_TOKENS) * TokenCount.wanted_width() + Score.wanted_width()
    width = margin() + line() + px(10) + words + tokens
    if offer := hand.sheet.offer:
        return Need(len(offer), len(hand.sheet.cards), width)
    return Need(max(1, len(cards_of(hand))), 0, width)


class Panel(SeatPieces):
    enlarge_wanted = Signal(int)

    _ground = Drawn((0, False))

    def __init__(self, parent: QWidget, game: LuckyBoxController) -> None:
        super().__init__(parent, game, 15)
        self.nameplate = Nameplate(self)
        self.counts = {token: TokenCount(self, token) for token in _TOKENS}
        self.score = Score(self)
        self.full_cards = FullCards(self)
        self.hint = Button(self, lambda: game.hints.ask(self.seat), icon="bulb", size=15)
        self.enlarge = Button(self, icon="enlarge", size=15)
        self.hand.shared = True
        self.hint.tab_stop = self.enlarge.tab_stop = False
        self._hint_step = 0
        self._shown: object = None
        for way in (self.nameplate, self.enlarge):
            way.clicked.connect(lambda: self.enlarge_wanted.emit(self.seat))

    def pile_for(self, bonus: Bonus) -> QWidget:
        return self.counts[Bonus.BOLT if bonus is Bonus.BOLTS else bonus]

    def show_seat(self, view: View, style: Hashable) -> None:
        """`style` is all that the panel depends on beside the view."""
        assert view.seat is not None
        step = self.game.hints.step(view.seat)
        # A neighbour's mark changes nothing here, and this is most of the cost of a click.
        facts = view.hand, view.seating, view.round, view.revealed, step, style
        self.view = view
        self._ground = view.tokens[view.seat], view.hands[view.seat].doing.undecided
        if facts != self._shown:
            self._shown = facts
            with speaking(view.player.window_language):
                self._fill(view, view.seat, step)
            self.arrange()

    def _fill(self, view: View, seat: int, step: int) -> None:
        hand, sheet, name, hints = view.hand, view.hand.sheet, view.player.name, self.game.hints
        self.show_pieces(view, seat, cards_of(hand))
        prompt = wording.short_prompt(view)
        self.setAccessibleName(name)
        self.nameplate.show_player(view.tokens[seat], name, prompt, waiting=hand.doing.undecided)
        self.counts[Bonus.BOLT].show_pile(
            tr("Lightning"), sheet.lightning, wording.lightning_meaning()
        )
        moons = wording.moons_meaning(len(view.seating.present))
        self.counts[Bonus.MOON].show_pile(tr("Moons"), sheet.moons, moons)
        stars = tr("One, two or three stars in a round score 1, 4 or 9")
        self.counts[Bonus.STAR].show_pile(tr("Stars"), sheet.stars, stars)
        self.score.show_score(hand.score.total, wording.score_in_parts(hand.score))
        self.full_cards.show_cards(*wording.full_cards(view))
        self.erase.say(tr("Erase") if hand.chain else tr("Take back"))
        self.erase.setVisible(hand.may_erase)
        self.hint.say("", spoken=tr("More help") if step else tr("Hint"))
        self.hint.setVisible(view.position is not None and view.gets_hints(seat))
        self.hint.setEnabled(hints.on_offer(seat))
        advice = ". ".join(filter(None, wording.hint(hints.answer(seat), step))) if step else ""
        explain(self.hint, advice or tr("Hints come in steps. A game with hints sets no record."))
        if step > self._hint_step:
            remark(self.nameplate, advice)
        self._hint_step = step
        enlarge = tr("Enlarge, with the score card")
        self.enlarge.say("", spoken=enlarge)
        for button in (self.reach, self.pass_, self.erase, self.hint, self.enlarge):
            button.setAccessibleName(f"{name}: {button.accessibleName()}")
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
