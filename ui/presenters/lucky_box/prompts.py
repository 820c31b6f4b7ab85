"""What a page of Lucky Box says. A prompt is a headline, and a smaller remark after it."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.host.effects import Refused
from game.host.views import EarlyEnd
from game.lucky_box.cards import Bonus
from game.lucky_box.events import Keep, Skip
from game.lucky_box.faults import Fault
from game.lucky_box.host.intents import Touch
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, Hand, View
from game.lucky_box.rules import ROUNDS
from game.lucky_box.scoring import CARD_POINTS, STAR_POINTS
from game.lucky_box.sheet import Sheet, Spot, lightning_cost
from ui.i18n import listed, tr
from ui.presenters.hints import Hint
from ui.wording.lucky_box import no_free, reach_label, settled
from ui.wording.lucky_box_coach import why_in_words

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice

Prompt = tuple[str, str]


def subtitle(view: View, *, short: bool) -> str:
    line = tr("Round {round} of {rounds} · a full card scores {points}")
    if short:
        line = tr("Round {round} of {rounds}")
    elif view.turns_left is not None:
        line = tr("Find the best move") + " · " + tr("Round {round} of {rounds}")
    if view.early_end is EarlyEnd.ASKED:
        line = tr("Last round") if short else tr("Last round · a full card scores {points}")
    return line.format(round=view.round + 1, rounds=ROUNDS, points=CARD_POINTS[view.round])


def progress(view: View) -> str:
    line = subtitle(view, short=True)
    if view.phase is not Phase.TURN or view.active is not None:
        return line
    count = len(view.seating.present)
    marked = tr("{done} of {all} have marked").format(done=count - len(view.waiting_for), all=count)
    return f"{line} · {marked}"


def for_a_hand(view: View, seat: int, hint: "Hint[Advice] | None") -> Prompt:
    hand, name = view.hands[seat], view.seating.players[seat].name
    if seat != view.seat:
        earlier = tr("as they were when the round began")
        headline = tr("Cards of {name}").format(name=name)
        return headline, earlier if hand.doing is Doing.OUT_OF_SIGHT else ""
    if hint:
        return for_a_hint(view, hint)
    if view.active is not None and view.active != seat:
        return _playing(view.seating.players[view.active].name), ""
    if view.phase is Phase.COVER:
        return tr("{name}, your turn").format(name=name), ""
    if view.phase in (Phase.WIPE, Phase.OVER):
        cards = hand.sheet.rounds[-1].cards
        filled = tr("{name} filled %n card(s)!", None, cards).format(name=name)
        return filled if cards else for_the_table(view)[0], _last_round(hand.sheet)
    if view.bot_turn:
        return _playing(name), ""
    if view.active is None and view.on_phones and not hand.doing.undecided:
        # Nobody sees the other hands, so each is told whom the table waits for.
        headline, remark = for_the_table(view)
        own = settled(hand.doing).capitalize()
        return own if view.waiting_for else headline, lost_bonuses(hand) or remark
    if view.phase is Phase.DRAFT:
        keep = tr("{name}, keep %n card(s)", None, view.cards_kept)
        return keep.format(name=name), _last_round(hand.sheet)
    headline, remark = _turn(view)
    return headline.format(name=name, number=hand.bonus or view.revealed[-1]), remark


def for_the_table(view: View) -> Prompt:
    if view.phase in (Phase.WIPE, Phase.OVER):
        return tr("Round {round} is over").format(round=view.round + 1), _still_to_come(view)
    worth = tr("A full card scores {points}").format(points=CARD_POINTS[view.round])
    if not view.waiting_for:
        going_on = tr("Going on in {count}…").format(count=view.count)
        headline = tr("All ready") if view.count is None else going_on
        return headline, worth if view.phase is Phase.DRAFT else tr("Last chance to erase")
    if view.phase is Phase.DRAFT:
        headline = tr("Everyone, keep %n card(s)", None, view.cards_kept)
        if any(view.hands[seat].sheet.cards_kept != view.cards_kept for seat in view.waiting_for):
            headline = tr("Everyone, pick your cards")
    else:
        headline = tr("Everyone, mark the {number}").format(number=view.revealed[-1])
    names = listed([view.seating.players[seat].name for seat in view.waiting_for])
    if len(view.waiting_for) > 1 and len(names) > 24:
        return headline, tr("Waiting for %n player(s)", None, len(view.waiting_for))
    return headline, tr("Waiting for {names}").format(names=names)


def in_short(view: View) -> str:
    """What stands after the name in a panel."""
    hand = view.hand
    if hand.doing is Doing.MARKED and (filled := _filled(hand)):
        return tr("full card! +{points}").format(points=filled * CARD_POINTS[view.round])
    if hand.doing is Doing.PICKING:
        return tr("pick %n more", None, view.cards_kept - len(hand.picked))
    if hand.bonus is Bonus.ANY:
        return tr("bonus: any square")
    if hand.doing is Doing.LIGHTNING_OR_PASS:
        return no_free(view.revealed[-1])
    words = {Doing.MARKING: tr("mark the {number}"), Doing.BONUS: tr("bonus: mark any {number}")}
    if hand.doing in words:
        return words[hand.doing].format(number=hand.bonus or view.revealed[-1])
    return settled(hand.doing)


def price(view: View) -> str:
    """That of the dashed squares, which don't show it themselves."""
    hand = view.hand
    cost = hand.price or hand.next_price
    if not (hand.price or hand.doing is Doing.LIGHTNING_OR_PASS):
        return ""
    free = {number for _, number in hand.sheet.free_squares()}
    numbers = sorted(each for each in free if lightning_cost(view.revealed[-1], each) == cost)
    line = tr("{one} or {other} costs %n lightning", None, cost)
    if len(numbers) == 1:
        line = tr("{one} costs %n lightning", None, cost)
    return line.format(one=numbers[0], other=numbers[-1])


def cover(view: View) -> Prompt:
    name = view.player.name
    if view.bot_turn:
        return _playing(name), tr("It plays out of sight, to keep the numbers secret.")
    if view.active in view.on_phones:
        return _playing(name), tr("The numbers are on their phone, and stay secret.")
    look_away = tr("Everyone else, look away: you will get the same nine numbers.")
    return tr("Pass the laptop to {name}").format(name=name), look_away


def for_a_hint(view: View, hint: "Hint[Advice]") -> Prompt:
    advice, move = hint.answer, hint.answer.move
    expected = tr("Expected final score: {points}.").format(points=round(advice.expected))
    why = f"{why_in_words(replace(advice.why, both_fill=False))} {expected}"
    if view.player.child:
        why = ""
    if isinstance(move, Skip):
        return tr("Hint: pass"), why if hint.step > 1 else ""
    if hint.step == 1:
        return tr("Hint: look at this card"), ""
    if isinstance(move, Keep):
        return tr("Hint: keep what the arrow shows"), why
    return tr("Hint: follow the arrow"), why


def refusal(view: View, refused: Refused) -> str:
    if not isinstance(refused.intent, Touch) or not isinstance(refused.reason, Fault):
        return ""
    sheet, spot = view.hand.sheet, refused.intent.spot
    match refused.reason:
        case Fault.TOO_LITTLE_LIGHTNING:
            line = tr("This needs %n lightning, and you have {have}", None, _cost(view, spot))
            return line.format(have=sheet.lightning)
        case Fault.LIGHTNING_NOT_IN_HAND:
            line = tr("This costs %n lightning. Press “{button}” first", None, _cost(view, spot))
            return line.format(button=reach_label(view.hand))
        case Fault.BONUS_DOES_NOT_FIT:
            return tr("This bonus marks only {number}").format(number=view.hand.bonus)
        case Fault.ALREADY_MARKED:
            return tr("Marked in an earlier turn")
    if view.hand.doing is Doing.PASSED:
        return tr("You have passed. To mark after all, take that back first")
    return tr("One mark for each number. To move it, erase it first")


def _cost(view: View, spot: Spot) -> int:
    number = view.hand.sheet.held(spot.card).card.squares[spot.square]
    return lightning_cost(view.revealed[-1], number)


def _filled(hand: Hand) -> int:
    """How many cards this turn has filled."""
    return sum(held.complete for held in hand.open_cards)


def _still_to_come(view: View) -> str:
    if view.last_round:
        return tr("Leftover marks and moons are still to be counted")
    line = tr("In the next round a full card scores {points}")
    return line.format(points=CARD_POINTS[view.round + 1])


def _playing(name: str) -> str:
    return tr("{name} is playing").format(name=name)


def _turn(view: View) -> Prompt:
    hand = view.hand
    match hand.doing:
        case Doing.BONUS:
            several = len(set(hand.sheet.waiting)) > 1
            choice = tr("or pick another waiting bonus first") if several else ""
            if hand.bonus is Bonus.ANY:
                return tr("Bonus, {name}: mark any square"), choice
            return tr("Bonus, {name}: mark any {number}"), choice
        case Doing.MARKING:
            return tr("{name}, mark the {number}"), price(view)
        case Doing.LIGHTNING_OR_PASS:
            lacking = tr("{name}, {no_free}").replace("{no_free}", no_free(view.revealed[-1]))
            return lacking, tr("{price}, or you can pass").format(price=price(view))
        case Doing.NOTHING_FITS:
            return tr("{name}, nothing fits {number}"), tr("the turn passes by itself")
        case Doing.ALL_FULL:
            return tr("{name}, all your cards are full"), tr("you can rest until the next round")
        case Doing.MARKED:
            no_done = view.quick or view.active is None
            headline = tr("Marked!") if no_done else tr("{name}, press Done")
            if filled := _filled(hand):
                headline = tr("A full card, {name}!") + f" +{filled * CARD_POINTS[view.round]}"
            return headline, lost_bonuses(hand) or tr("you can erase, and try another way")
    return tr("{name} passes"), ""


def lost_bonuses(hand: Hand) -> str:
    lost = {bonus for link in hand.chain for bonus in link.lost}
    if lost == {Bonus.STAR}:
        return tr("a fourth star in a round does nothing")
    return tr("a bonus was lost: no square fits it") if lost else ""


def _last_round(sheet: Sheet) -> str:
    rounds = sheet.rounds
    if sheet.first_draft or not rounds:
        return tr("a full row or column earns the bonus at its end")
    line = tr("Round {round} scored {cards} for cards + {stars} for stars")
    cards = CARD_POINTS[len(rounds) - 1] * rounds[-1].cards
    return line.format(round=len(rounds), cards=cards, stars=STAR_POINTS[rounds[-1].stars])
