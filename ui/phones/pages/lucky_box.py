"""Where a page of Lucky Box lies on a phone."""

from game.lucky_box.cards import HeldCard
from game.lucky_box.host.paces import Phase
from game.lucky_box.rules import NUMBERS_A_ROUND
from game.lucky_box.scoring import CARD_POINTS
from game.lucky_box.sheet import Spot
from ui.i18n import points_in_words, signed, tr
from ui.phones.pages import parts
from ui.phones.pages.common import buttons, standings, who
from ui.phones.pages.offers import Offers
from ui.phones.pages.parts import Buttons, Layout, Part, Text, Token, Words
from ui.presenters.lucky_box.page import LuckyPage, ShownHand
from ui.presenters.page import Role
from ui.wording import cards as card_words
from ui.wording.lucky_box import score_card


class LuckyBoxPages:
    def header(self, page: LuckyPage, seat: int) -> parts.Header:
        own, piles = page.seats[seat], page.hand.piles if page.hand else ()
        tokens = [Token(each.token, f"{each.name}: {each.amount}", each.amount) for each in piles]
        label = f"{points_in_words(own.score)}. {tr('Score card')}"
        return parts.Header(who(own.name, own.token), signed(own.score), label, tokens)

    def scores(self, page: LuckyPage) -> list[Part]:
        lines = score_card(page.hand.hand.sheet, page.round) if page.hand else []
        rows = parts.Rows([parts.Row(None, *line) for line in lines])
        return [Words(tr("Score card")), rows, standings(page.seats)]

    def playing(self, page: LuckyPage, offer: Offers) -> Layout:
        assert page.hand
        roles = Role.LIGHTNING, Role.PASS, Role.ERASE, Role.NEXT, Role.HINT
        return Layout(
            [*_numbers(page), Words(page.headline, page.remark)],
            _Hand(page, page.hand, offer).cards(),
            [
                *_waiting_bonuses(page.hand, offer),
                *buttons(page, offer, *roles),
                Text(page.progress, "small"),
            ],
        )


def _numbers(page: LuckyPage) -> list[Part]:
    face_down = [0] * (NUMBERS_A_ROUND - len(page.revealed))
    label = card_words.numbers_so_far(page.revealed)
    return [parts.Numbers([*page.revealed, *face_down], label)] if page.revealed else []


def _waiting_bonuses(shown: ShownHand, offer: Offers) -> list[Part]:
    chips = [
        Token(
            bonus,
            card_words.waiting_bonus(bonus),
            shown.waiting.count(bonus),
            chosen=bonus is shown.hand.bonus,
            tap=offer.take(shown.choose(bonus)),
        )
        for bonus in dict.fromkeys(shown.waiting)
    ]
    return [Buttons(chips, "keys")] if len(shown.waiting) > 1 else []


class _Hand:
    def __init__(self, page: LuckyPage, shown: ShownHand, offer: Offers) -> None:
        self._page, self._shown, self._offer = page, shown, offer
        self._prices, self._wet = shown.hand.prices, shown.wet

    def cards(self) -> list[Part]:
        shown, held = self._shown, list(map(self._held, self._shown.cards))
        if not shown.hand.sheet.offer:
            badge = [Text(shown.badge[0], "paper")] if shown.badge[0] else []
            return [parts.Cards(held), *badge]
        offered = parts.Cards([self._offered(HeldCard(card)) for card in shown.hand.sheet.offer])
        kept: list[Part] = [Text(tr("Your cards"), "small"), parts.Cards(held, small=True)]
        return [offered, *kept] if held else [offered]

    def _offered(self, held: HeldCard) -> parts.Card:
        card = held.card
        return parts.Card(
            card_words.on_offer(card, self._shown.hand.sheet.offer.index(card)),
            [parts.Square(number, "", _band(number)) for number in card.squares],
            [Token(bonus, "") for bonus in card.bonuses],
            chosen=card.id in self._shown.hand.picked,
            hinted=card.id in self._shown.hinted,
            tap=self._offer.take(self._shown.pick(card.id)),
        )

    def _held(self, held: HeldCard) -> parts.Card:
        card, full = held.card, held.full_lines
        return parts.Card(
            card_words.card_name(self._shown.cards.index(held)),
            [self._square(held, square) for square in range(len(card.squares))],
            [
                Token(bonus, card_words.line_name(line, bonus, line in full), taken=line in full)
                for line, bonus in enumerate(card.bonuses)
            ],
            f"+{CARD_POINTS[self._page.round]}" if held.complete else "",
            hinted=card.id in self._shown.hinted,
        )

    def _square(self, held: HeldCard, square: int) -> parts.Square:
        spot, number = Spot(held.card.id, square), held.card.squares[square]
        price, marked = self._prices.get(spot), square in held.marks
        tap = self._offer.take(self._shown.touch(spot)) if self._page.phase is Phase.TURN else ""
        label = card_words.square_name(held, self._shown.cards.index(held), square, price)
        hinted = spot in self._shown.hinted
        return parts.Square(
            number, label, _band(number), price, marked, spot in self._wet, hinted, tap
        )


def _band(number: int) -> int:
    return (number - 1) // 3
