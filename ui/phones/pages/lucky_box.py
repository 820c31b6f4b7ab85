"""A seat's hand in Lucky Box."""

from typing import TYPE_CHECKING

from game.host.effects import Refused
from game.lucky_box.cards import Bonus, HeldCard
from game.lucky_box.events import BonusMark, Keep, Mark
from game.lucky_box.host import intents
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, View
from game.lucky_box.rules import NUMBERS_A_ROUND
from game.lucky_box.scoring import CARD_POINTS
from game.lucky_box.sheet import Spot
from ui.controllers.lucky_box.game import LuckyBoxController
from ui.i18n import points_in_words, signed, tr
from ui.phones.pages import parts
from ui.phones.pages.common import owner, standings
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Button, Buttons, Layout, Part, Text, Token, Words
from ui.wording import cards as card_words
from ui.wording import lucky_box as wording

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice


class LuckyBoxPages:
    def __init__(self, game: LuckyBoxController) -> None:
        self._game = game

    def header(self, seat: int) -> parts.Header:
        view = self._game.view(seat)
        sheet, score = view.hand.sheet, view.hand.score.total
        piles = (
            (Bonus.BOLT, tr("Lightning"), sheet.lightning),
            (Bonus.MOON, tr("Moons"), sheet.moons),
            (Bonus.STAR, tr("Stars"), sheet.stars),
        )
        tokens = [Token(bonus, f"{name}: {count}", count) for bonus, name, count in piles]
        label = f"{points_in_words(score)}. {tr('Score card')}"
        return parts.Header(owner(view), signed(score), label, tokens)

    def scores(self, seat: int) -> list[Part]:
        view = self._game.view(seat)
        lines = [parts.Row(None, *line) for line in wording.score_card(view)]
        return [Words(tr("Score card")), parts.Rows(lines), standings(wording.seats(view, None))]

    def playing(self, seat: int, offer: Offers) -> Layout:
        view, hints = self._game.view(seat), self._game.hints
        step = hints.step(seat)
        advice = hints.answer(seat) if step else None
        words = wording.hint(advice, step) if advice else wording.own_prompt(view)
        buttons = _buttons(view, offer)
        if hints.on_offer(seat):
            tap = offer.action(f"hint {step}", lambda _: hints.ask(seat))
            buttons.append(Button(tr("Hint") * (not buttons), tap, icon="bulb", label=tr("Hint")))
        return Layout(
            [*_numbers(view), Words(*words)],
            _Hand(view, offer, advice, step).cards(),
            [*_waiting_bonuses(view, offer), Buttons(buttons), Text(_progress(view), "small")],
            (view.phase.value, view.round, len(view.revealed), view.active),
        )

    def refusal(self, seat: int, refused: Refused) -> str:
        if not isinstance(refused.intent, intents.Touch):
            return ""
        return wording.refusal(self._game.view(seat), refused.intent.spot, refused.reason)


def _numbers(view: View) -> list[Part]:
    face_down = [0] * (NUMBERS_A_ROUND - len(view.revealed))
    label = card_words.numbers_so_far(view.revealed)
    return [parts.Numbers([*view.revealed, *face_down], label)] if view.revealed else []


def _progress(view: View) -> str:
    line = wording.subtitle(view, short=True)
    if view.phase is not Phase.TURN or view.active is not None:
        return line
    count = len(view.seating.present)
    marked = tr("{done} of {all} have marked").format(done=count - len(view.waiting_for), all=count)
    return f"{line} · {marked}"


def _waiting_bonuses(view: View, offer: Offers) -> list[Part]:
    hand = view.hand
    chips = [
        Token(
            bonus,
            card_words.waiting_bonus(bonus),
            hand.sheet.waiting.count(bonus),
            chosen=bonus is hand.bonus,
            tap=offer.intent(f"bonus {bonus}", intents.ChooseBonus(bonus)),
        )
        for bonus in dict.fromkeys(hand.sheet.waiting if hand.bonus else ())
    ]
    return [Buttons(chips, "keys")] if len(hand.sheet.waiting) > 1 and chips else []


def _buttons(view: View, offer: Offers) -> list[Button | Token]:
    hand, own_turn = view.hand, view.active == view.seat
    buttons: list[Button | Token] = []
    if view.phase is Phase.TURN:
        if hand.doing is Doing.LIGHTNING_OR_PASS:
            buttons.append(Button(tr("Pass"), offer.intent("pass", intents.Pass())))
        else:
            reach = intents.ReachForLightning()
            tap = offer.intent(f"reach {not hand.reaching}", reach) if hand.may_reach else ""
            buttons.append(Button(tr("Use lightning"), tap, icon="bolt", chosen=hand.reaching))
        tap = offer.intent(f"erase {len(hand.chain)}", intents.Erase()) if hand.may_erase else ""
        buttons.append(Button(tr("Take back") if hand.doing is Doing.PASSED else tr("Erase"), tap))
    if own_turn and view.may_go_on and view.phase is not Phase.WIPE:
        words = wording.cover(view)[2] if view.phase is Phase.COVER else wording.next_step(view)
        buttons.append(Button(words, offer.intent("go on", intents.GoOn()), gold=True))
    return buttons


class _Hand:
    def __init__(self, view: View, offer: Offers, advice: "Advice | None", step: int) -> None:
        self._view, self._hand, self._offer = view, view.hand, offer
        self._prices = view.hand.prices
        self._wet = {link.spot for link in view.hand.chain}
        move = advice and advice.move
        # Cards by their ids, or a square.
        self._hinted: tuple[int | Spot, ...] = ()
        if isinstance(move, Keep):
            self._hinted = move.cards if step > 1 else move.cards[:1]
        elif isinstance(move, Mark | BonusMark):
            self._hinted = (Spot(move.card, move.square) if step > 1 else move.card,)

    def cards(self) -> list[Part]:
        hand = self._hand
        held = parts.Cards(list(map(self._held, hand.wiping or hand.open_cards)))
        if not hand.sheet.offer:
            badge = wording.full_cards(self._view)[0] * (not hand.wiping)
            return [held, *[Text(badge, "paper")] * bool(badge)]
        offered = parts.Cards([self._offered(HeldCard(card)) for card in hand.sheet.offer])
        kept: list[Part] = [Text(tr("Your cards"), "small"), parts.Cards(held.cards, small=True)]
        return [offered, *kept * bool(held.cards)]

    def _offered(self, held: HeldCard) -> parts.Card:
        card, picked = held.card, held.card.id in self._hand.picked
        key = f"{'put back' if picked else 'pick'} {card.id}"
        return parts.Card(
            card_words.on_offer(card),
            [parts.Square(number, "", _band(number)) for number in card.squares],
            [Token(bonus, "") for bonus in card.bonuses],
            chosen=picked,
            hinted=card.id in self._hinted,
            tap=self._offer.intent(key, intents.Pick(card.id)),
        )

    def _held(self, held: HeldCard) -> parts.Card:
        card, full = held.card, held.full_lines
        return parts.Card(
            tr("Card {id}").format(id=card.id),
            [self._square(held, square) for square in range(len(card.squares))],
            [
                Token(bonus, card_words.line_name(line, bonus, line in full), taken=line in full)
                for line, bonus in enumerate(card.bonuses)
            ],
            f"+{CARD_POINTS[self._view.round]}" * held.complete,
            hinted=card.id in self._hinted,
        )

    def _square(self, held: HeldCard, square: int) -> parts.Square:
        spot, number = Spot(held.card.id, square), held.card.squares[square]
        price, wet, tap = self._prices.get(spot), spot in self._wet, ""
        if self._view.phase is Phase.TURN and self._view.active in (None, self._view.seat):
            # A mark that was meant for the number must not spend the bonus that came after it.
            key = f"{'erase' if wet else 'mark'} {spot.card} {square} {len(self._hand.chain)}"
            tap = self._offer.intent(key, intents.Touch(spot))
        label, marked = card_words.square_name(held, square, price), square in held.marks
        hinted = spot in self._hinted
        return parts.Square(number, label, _band(number), price, marked, wet, hinted, tap)


def _band(number: int) -> int:
    return (number - 1) // 3
