"""One hand, as a page shows it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.lucky_box.cards import Bonus, HeldCard
from game.lucky_box.events import BonusMark, Keep, Skip
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, Hand, View
from game.lucky_box.sheet import Spot
from ui.i18n import tr
from ui.presenters.hints import Hint
from ui.presenters.lucky_box.page import Pile, ShownHand, Target
from ui.presenters.page import Role
from ui.wording import lucky_box as wording
from ui.wording.cards import card_name, square_name
from ui.wording.sentences import sentences

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice


def plays(view: View, seat: int | None) -> bool:
    """Whether the reader may move that seat's pieces now."""
    own = seat is not None and seat == view.seat and not view.is_bot(seat)
    return own and view.active in (None, seat) and view.phase in (Phase.DRAFT, Phase.TURN)


def shown_hand(view: View, seat: int, hint: "Hint[Advice] | None") -> ShownHand:
    hand = view.hands[seat]
    cards = hand.wiping or hand.sheet.cards
    if view.turns_left is not None:
        # Cards that were full before a puzzle began are no part of it.
        cards = hand.wiping or hand.open_cards
    moons = wording.moons_meaning(len(view.seating.present), penalty=_risks_the_penalty(view, seat))
    stars = hand.sheet.rounds[-1].stars if hand.doing is Doing.SCORING else hand.sheet.stars
    hinted = _hinted(hand, hint) if hint and seat == view.seat else ()
    return ShownHand(
        seat=seat,
        name=view.seating.players[seat].name,
        token=view.tokens[seat],
        big_cards=view.seating.players[seat].big_cards,
        hand=hand,
        cards=cards,
        piles=(
            Pile(Bonus.BOLT, tr("Lightning"), hand.sheet.lightning, wording.lightning_meaning()),
            Pile(Bonus.MOON, tr("Moons"), hand.sheet.moons, moons),
            Pile(Bonus.STAR, tr("Stars"), stars, wording.stars_meaning()),
        ),
        score_in_parts=wording.score_in_parts(hand.score),
        playable=plays(view, seat),
        hinted=hinted,
        hinted_in_words=sentences(*(_in_words(each, hand, cards) for each in hinted)),
    )


def _in_words(target: Target, hand: Hand, cards: Sequence[HeldCard]) -> str:
    ids = [card.id for card in hand.sheet.offer] or [held.card.id for held in cards]
    if isinstance(target, Spot):
        at = ids.index(target.card)
        return square_name(cards[at], at, target.square, hand.prices.get(target))
    return card_name(ids.index(target)) if isinstance(target, int) else ""


def _hinted(hand: Hand, hint: "Hint[Advice]") -> tuple[Target, ...]:
    move = hint.answer.move
    if isinstance(move, Skip):
        return (Role.PASS,)
    if isinstance(move, Keep):
        due = move.cards[:1] if hint.step == 1 else move.cards
        return tuple(card for card in due if card not in hand.picked)
    if hint.step == 1:
        return (move.card,)
    spot = Spot(move.card, move.square)
    if isinstance(move, BonusMark) and move.bonus is not hand.bonus:
        return move.bonus, spot
    return (spot,) if spot in hand.prices else (Role.LIGHTNING, spot)


def _risks_the_penalty(view: View, seat: int) -> bool:
    unspared = [each for each in view.seating.present if not view.hands[each].sheet.spared]
    return seat in unspared and len(unspared) > 2
