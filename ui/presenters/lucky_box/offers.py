"""The buttons of Lucky Box."""

from collections.abc import Iterator
from typing import Final

from game.host.intents import SkipAhead
from game.lucky_box.host.intents import Erase, GoOn, Pass, ReachForLightning, TakeBack
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, View
from game.lucky_box.rules import NUMBERS_A_ROUND
from ui.i18n import tr
from ui.presenters.hints import Hint, hint_offers
from ui.presenters.lucky_box.hand import plays
from ui.presenters.lucky_box.page import Mode
from ui.presenters.page import Offer, Role, Surface
from ui.wording.lucky_box import reach_label

# The card, then the square and the reason.
HINT_STEPS: Final = 2


def buttons(
    view: View, surface: Surface, mode: Mode, hint: Hint[object] | None, *, looking: int | None
) -> tuple[Offer, ...]:
    """`looking` is a seat whose cards the reader has asked to see."""
    found: list[Offer] = []
    if looking in (None, view.seat):
        if view.phase is Phase.TURN and plays(view, view.seat):
            found += _for_the_turn(view)
        if mode is Mode.ONE_HAND:
            found += hint_offers(view, hint, more=not hint or hint.step < HINT_STEPS)
    if looking is not None:
        back = tr("All hands") if view.active is None else tr("Back to the turn")
        return (*found, Offer(Role.NEXT, "back", back, opens=""))
    if surface is Surface.LAPTOP:
        found += _for_the_table(view, mode)
    own_turn = view.seat is not None and view.seat == view.active and not view.bot_turn
    # Only a phone's owner lifts its cover.
    theirs = mode is Mode.COVER and view.active in view.on_phones
    goes_on = own_turn and not theirs and (view.may_go_on or view.phase is Phase.DRAFT)
    # The standings need not wait, if no other person is reading them.
    alone = surface is not Surface.LAPTOP and list(view.seating.people) == [view.seat]
    if goes_on or (alone and view.phase is Phase.WIPE):
        found.append(_go_on(view, view.seat))
    return tuple(found)


def _for_the_turn(view: View) -> Iterator[Offer]:
    seat, hand = view.seat, view.hand
    if hand.doing is Doing.LIGHTNING_OR_PASS:
        yield Offer(Role.PASS, "pass", tr("Pass"), seat, (Pass(),))
    yield Offer(
        Role.LIGHTNING,
        f"reach {hand.next_price}",
        reach_label(hand),
        seat,
        (ReachForLightning(),),
        enabled=hand.may_reach,
        icon="bolt",
        meaning=tr("Shows the squares that lightning can reach, one price at a time"),
    )
    label = tr("Take back") if hand.doing is Doing.PASSED else tr("Erase")
    yield Offer(Role.ERASE, f"erase {len(hand.chain)}", label, seat, (Erase(),), hand.may_erase)


def _for_the_table(view: View, mode: Mode) -> Iterator[Offer]:
    erasing = plays(view, view.seat) and view.hand.may_erase
    if view.last_turn is not None and not erasing:
        name = view.seating.players[view.last_turn].name
        meaning = tr("Give the last turn back to {name}").format(name=name)
        label = tr("Take back")
        yield Offer(Role.TAKE_BACK, "take back", label, None, (TakeBack(),), meaning=meaning)
    if view.bot_turn:
        yield Offer(Role.NEXT, "skip", tr("Skip ahead"), None, (SkipAhead(),))
    elif view.active is None and (
        view.may_go_on or view.phase is Phase.DRAFT or mode is not Mode.ONE_HAND
    ):
        yield _go_on(view, None)


def _go_on(view: View, seat: int | None) -> Offer:
    return Offer(Role.NEXT, "go on", _next_step(view), seat, (GoOn(),), view.may_go_on)


def _next_step(view: View) -> str:
    if view.phase is Phase.COVER:
        return tr("Show my numbers")
    if view.phase is Phase.WIPE:
        return tr("Count it all up") if view.last_round else tr("Next round")
    if view.phase is Phase.DRAFT:
        if view.seat is None:
            return tr("Start the round")
        if view.hand.doing is Doing.PICKING:
            return tr("Pick %n more", None, view.cards_kept - len(view.hand.picked))
        return tr("Keep", "the picked cards")
    if view.phase is Phase.TURN and view.active is None:
        return tr("End the round") if len(view.revealed) == NUMBERS_A_ROUND else tr("Next number")
    return tr("Done") if view.seat is not None and view.hand.chain else tr("Continue")
