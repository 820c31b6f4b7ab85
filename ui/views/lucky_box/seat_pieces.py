"""What one player handles, in a panel or with the screen to themselves."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from game.host.effects import Effect, HostFault, Refused
from game.host.intents import Intent
from game.lucky_box.cards import LINES, Bonus, HeldCard
from game.lucky_box.chain import Link
from game.lucky_box.events import BonusMark, Keep, Skip
from game.lucky_box.host import intents
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, View
from game.lucky_box.scoring import CARD_POINTS
from game.lucky_box.sheet import Spot
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.i18n import speaking, tr
from ui.sound import Sound
from ui.theme import Ms
from ui.widgets.controls.base import Canvas
from ui.widgets.controls.bubble import explain, remark
from ui.widgets.controls.button import Button
from ui.widgets.controls.screen_reader import announce
from ui.widgets.lucky_box.chain import Chain
from ui.widgets.lucky_box.hand import Hand
from ui.widgets.lucky_box.tokens import Flight
from ui.widgets.table.pointer import Pointer
from ui.wording import lucky_box as wording
from ui.wording import spoken


class SeatPieces(Canvas):
    # A seat, and its intent.
    wanted = Signal(int, object)

    def __init__(self, parent: QWidget, game: LuckyBoxController, text_size: int) -> None:
        super().__init__(parent)
        self.game, self.view, self.seat = game, game.view(None), 0
        self.hand = Hand(self)
        self.reach = Button(self, icon="bolt", size=text_size)
        self.pass_ = Button(self, size=text_size)
        self.chain = Chain(self)
        self.erase = Button(self, size=text_size)
        self.pointer = Pointer(self, self._hinted)
        self._play = game.services.speaker.play
        self._wiped: tuple[int, int] | None = None

        self.hand.touched.connect(lambda spot: self.want(intents.Touch(spot)))
        self.hand.picked.connect(lambda card: self.want(intents.Pick(card)))
        self.chain.chosen.connect(lambda bonus: self.want(intents.ChooseBonus(bonus)))
        self.reach.clicked.connect(lambda: self.want(intents.ReachForLightning()))
        self.pass_.clicked.connect(lambda: self.want(intents.Pass()))
        self.erase.clicked.connect(lambda: self.want(intents.Erase()))
        game.happened.connect(self._follow)

    @property
    def own(self) -> bool:
        """Whether the hand is there to be played, and not only looked at."""
        view = self.view
        return view.seat == self.seat and not view.is_bot(self.seat) and not view.replay

    def want(self, intent: Intent) -> None:
        if self.own:
            self.wanted.emit(self.seat, intent)

    def pile_for(self, bonus: Bonus) -> QWidget:
        """Where a token of lightning, a moon or a star goes."""
        raise NotImplementedError

    def show_pieces(self, view: View, seat: int, cards: Sequence[HeldCard]) -> None:
        if seat != self.seat:
            # Or a star would land on the next player's score card.
            Flight.land_all(self)
        self.view, self.seat, hand = view, seat, view.hands[seat]
        wet = [link.spot for link in hand.chain]
        self.hand.show_cards(cards, hand.prices, wet, CARD_POINTS[view.round], view.tokens[seat])
        self.hand.show_offer(hand.sheet.offer, hand.picked)
        wiping = (view.round, seat) if hand.wiping else None
        if wiping and wiping != self._wiped:
            for card in self.hand.cards:
                if card.held.complete:
                    card.wipe()
                    self._play(Sound.ERASER)
        self._wiped = wiping
        playing = view.phase is Phase.TURN and view.seat == seat
        self.chain.show_chain(hand.chain, hand.sheet.waiting if playing else (), hand.bonus)
        self.chain.setVisible(playing and bool(hand.chain or hand.bonus))
        no_free_square = self.own and hand.doing is Doing.LIGHTNING_OR_PASS
        self.reach.say(tr("Use lightning"))
        self.reach.choose(hand.reaching or no_free_square)
        self.reach.setVisible(no_free_square or (self.own and hand.may_reach))
        explain(self.reach, tr("Lights the squares that lightning can reach, with their prices"))
        self.pass_.say(tr("Pass"))
        self.pass_.setVisible(no_free_square)

    def next_piece(self) -> QWidget | None:
        """Where the keyboard should be, while there is something to decide."""
        hand = self.view.hands[self.seat]
        if prices := hand.prices if self.own else {}:
            return self.hand.square(min(prices, key=prices.__getitem__))
        return self.hand.offered[0] if hand.doing is Doing.PICKING and self.own else None

    def piece_for(self, digit: int) -> QWidget | None:
        """That card of a draft, or the next lit square that shows the digit."""
        if digit <= len(self.hand.offered):
            return self.hand.offered[digit - 1]
        hand = self.view.hands[self.seat]
        spots = [spot for spot, number in hand.sheet.free_squares() if number == digit]
        squares = [self.hand.square(spot) for spot in spots if spot in hand.prices]
        now = next((at for at, square in enumerate(squares) if square.hasFocus()), -1)
        return squares[(now + 1) % len(squares)] if squares else None

    def _hinted(self) -> QWidget | None:
        if not self.own or not (step := self.game.hints.step(self.seat)):
            return None
        move, hand = self.game.hints.answer(self.seat).move, self.view.hand
        if isinstance(move, Skip):
            return self.pass_
        if isinstance(move, Keep):
            due = move.cards[:1] if step == 1 else move.cards
            unpicked = (card for card in self.hand.offered if not card.isChecked())
            return next((card for card in unpicked if card.card.id in due), None)
        if step == 1:
            return self.hand.card(move.card)
        if isinstance(move, BonusMark) and move.bonus is not hand.bonus:
            return next(chip for chip in self.chain.chips if chip.bonus is move.bonus)
        spot = Spot(move.card, move.square)
        return self.hand.square(spot) if spot in hand.prices else self.reach

    def _follow(self, effect: Effect) -> None:
        if not self.isVisible() or getattr(effect, "seat", None) != self.seat:
            return
        match effect:
            case intents.Marked(link=link):
                self._collect(link)
            case intents.Erased():
                Flight.land_all(self)
                self._play(Sound.ERASER)
                announce(self, tr("Erased"))
            case Refused(_, intents.Touch(spot), reason) if reason is not HostFault.OFF_LESSON:
                self._play(Sound.REFUSED)
                with speaking(self.view.player.window_language):
                    remark(self.hand.square(spot), wording.refusal(self.view, spot, reason))

    def _collect(self, link: Link) -> None:
        self._play(Sound.MARKER)
        if link.earned:
            chain = self.view.hands[self.seat].chain
            self._play(Sound.CHAIN, sum(bool(each.earned) for each in chain) - 1)
        if self.own:
            announce(self, spoken.earned(self.view.player.name, link))
        card = self.hand.card(link.spot.card)
        chips = {chip.bonus: chip for chip in self.chain.chips}
        for line in card.held.full_lines:
            bonus = card.held.card.bonuses[line]
            if link.spot.square in LINES[line] and bonus and bonus not in link.lost:
                pile = chips.get(bonus) if bonus.marks_a_square else self.pile_for(bonus)
                if pile:
                    Flight.launch(self, bonus, card.bonuses[line], pile, Ms.STROKE // 2)
