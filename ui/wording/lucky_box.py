"""What the table of Lucky Box says."""

from enum import StrEnum
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.lucky_box.cards import Bonus
from game.lucky_box.events import Keep, Skip
from game.lucky_box.faults import Fault
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, View
from game.lucky_box.rules import NUMBERS_A_ROUND, ROUNDS
from game.lucky_box.scoring import CARD_POINTS, STAR_POINTS, Score
from game.lucky_box.sheet import Sheet, Spot, lightning_cost
from ui.i18n import listed, points_in_words, tr
from ui.wording.lucky_box_coach import why_in_words
from ui.wording.players import level_name
from ui.wording.seats import SeatFacts, SeatWords, absence, badge_of

if TYPE_CHECKING:
    from game.lucky_box.coach.advice import Advice


def subtitle(view: View, *, short: bool) -> str:
    line = tr("Round {round} of {rounds} · a full card scores {points}")
    if short:
        line = tr("Round {round} of {rounds}")
    elif view.turns_left is not None:
        line = tr("Find the best move") + " · " + tr("Round {round} of {rounds}")
    return line.format(round=view.round + 1, rounds=ROUNDS, points=CARD_POINTS[view.round])


def prompt(view: View) -> tuple[str, str]:
    """For a hand that has the screen to itself: the headline, and a smaller line after it."""
    name, hand = view.player.name, view.hand
    if view.replay:
        first = len(hand.chain) == 1
        spent = lightning_cost(view.revealed[-1], hand.chain[0].number) if first else 0
        return _move(view), tr("Costs %n lightning", None, spent) * bool(spent)
    if view.phase is Phase.WIPE:
        cards = hand.sheet.rounds[-1].cards
        filled = tr("{name} filled %n card(s)!", None, cards).format(name=name)
        return filled if cards else table_prompt(view)[0], _last_round(hand.sheet)
    if view.bot_turn:
        return tr("{name} is playing").format(name=name), ""
    if view.phase is Phase.DRAFT:
        keep = tr("{name}, keep %n card(s)", None, view.cards_kept)
        return keep.format(name=name), _last_round(hand.sheet)
    headline, aside = _turn(view)
    return headline.format(name=name, number=hand.bonus or view.revealed[-1]), aside


def table_prompt(view: View) -> tuple[str, str]:
    """The same, for hands side by side."""
    worth = tr("A full card scores {points}").format(points=CARD_POINTS[view.round])
    if view.phase is Phase.WIPE:
        return tr("Round {round} is over").format(round=view.round + 1), worth
    if not view.waiting_for:
        if view.phase is Phase.DRAFT:
            return _all_ready(view), worth
        return _all_ready(view), tr("Last chance to erase")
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


def own_prompt(view: View) -> tuple[str, str]:
    """The same, for somebody who sees only their own hand while others play on phones."""
    if view.active not in (None, view.seat):
        assert view.active is not None
        return tr("{name} is playing").format(name=view.seating.players[view.active].name), ""
    if view.phase is Phase.COVER:
        return tr("Your turn, {name}").format(name=view.player.name), ""
    if view.active is not None or view.phase is Phase.WIPE or view.hand.doing.undecided:
        return prompt(view)
    if not view.waiting_for:
        return table_prompt(view)
    return _settled(view.hand.doing).capitalize(), table_prompt(view)[1]


def short_prompt(view: View) -> str:
    """What stands after the name in a panel."""
    hand = view.hand
    if hand.doing is Doing.SCORING:
        tally = hand.sheet.rounds[-1]
        return "+" + points_in_words(
            CARD_POINTS[view.round] * tally.cards + STAR_POINTS[tally.stars]
        )
    if hand.doing is Doing.PICKING:
        return tr("pick %n more", None, view.cards_kept - len(hand.picked))
    if hand.bonus is Bonus.ANY:
        return tr("bonus: any square")
    words = {
        Doing.MARKING: tr("mark the {number}"),
        Doing.BONUS: tr("bonus: mark any {number}"),
        Doing.LIGHTNING_OR_PASS: tr("no free {number}"),
    }
    if hand.doing in words:
        return words[hand.doing].format(number=hand.bonus or view.revealed[-1])
    return _settled(hand.doing)


def next_step(view: View) -> str:
    """What the gold button says."""
    if view.bot_turn:
        return tr("Skip ahead")
    if view.phase is Phase.DRAFT:
        if view.seat is not None and view.hand.doing is Doing.PICKING:
            return tr("Pick %n more", None, view.cards_kept - len(view.hand.picked))
        return tr("Start the round") if view.seat is None else tr("Keep", "the picked cards")
    if view.phase is Phase.TURN and view.active is None:
        return tr("End the round") if len(view.revealed) == NUMBERS_A_ROUND else tr("Next number")
    return tr("Done") if view.seat is not None and view.hand.chain else tr("Continue")


def cover(view: View) -> tuple[str, str, str]:
    """The headline, the text and the button."""
    name = view.player.name
    if view.bot_turn:
        text = tr("It plays out of sight, to keep the numbers secret.")
        return tr("{name} is playing").format(name=name), text, tr("Skip ahead")
    text = tr("Everyone else, look away: you will get the same nine numbers.")
    return tr("Pass the laptop to {name}").format(name=name), text, tr("Show my numbers")


def looking_at(view: View, seat: int) -> tuple[str, str]:
    earlier = view.hands[seat].doing is Doing.OUT_OF_SIGHT
    headline = tr("Cards of {name}").format(name=view.seating.players[seat].name)
    return headline, tr("as they were when the round began") * earlier


def full_cards(view: View) -> tuple[str, str]:
    """The badge for those that are folded away, in full and in short."""
    count = len(view.hand.sheet.cards) - len(view.hand.open_cards)
    points = f"+{count * CARD_POINTS[view.round]}"
    words = tr("%n full card(s)", None, count)
    return f"{words} · {points}" * bool(count), points


def score_in_parts(score: Score) -> str:
    return tr("So far: {cards} for cards + {stars} for stars").format(
        cards=score.cards, stars=score.stars
    )


def score_card(view: View) -> list[tuple[str, str, str]]:
    """A line for each round so far: its name, its sum and its points."""
    sheet, lines = view.hand.sheet, []
    for number, tally in enumerate([*sheet.rounds, sheet.wiped().rounds[-1]][: view.round + 1]):
        cards, stars = CARD_POINTS[number] * tally.cards, STAR_POINTS[tally.stars]
        sum_ = tr("{cards} for cards + {stars} for stars").format(cards=cards, stars=stars)
        lines.append((tr("Round {round}").format(round=number + 1), sum_, str(cards + stars)))
    return lines


def hint(advice: "Advice", step: int) -> tuple[str, str]:
    move = advice.move
    expected = tr("Expected final score: {points}.").format(points=round(advice.expected))
    why = f"{why_in_words(replace(advice.why, both_fill=False))} {expected}"
    if isinstance(move, Skip):
        return tr("Hint: pass"), why if step > 1 else ""
    if step == 1:
        return tr("Hint: look at card {id}").format(
            id=move.cards[0] if isinstance(move, Keep) else move.card
        ), ""
    if isinstance(move, Keep):
        keep = tr("Hint: keep card(s) {cards}", None, len(move.cards))
        return keep.format(cards=listed([str(card) for card in move.cards])), why
    return tr("Hint: follow the arrow"), why


def _all_ready(view: View) -> str:
    if view.count is None:
        return tr("All ready")
    return tr("Going on in {count}…").format(count=view.count)


def _move(view: View) -> str:
    name, chain = view.player.name, view.hand.chain
    if view.phase is Phase.DRAFT:
        return tr("{name} keeps the ticked cards").format(name=name)
    if not chain:
        return tr("{name} passes").format(name=name)
    move = (
        tr("{name} marks {number} with a bonus") if len(chain) > 1 else tr("{name} marks {number}")
    )
    return move.format(name=name, number=chain[-1].number)


def _turn(view: View) -> tuple[str, str]:
    hand = view.hand
    match hand.doing:
        case Doing.BONUS:
            choice = tr("or pick another waiting bonus first") * (len(set(hand.sheet.waiting)) > 1)
            if hand.bonus is Bonus.ANY:
                return tr("Bonus, {name}: mark any square"), choice
            return tr("Bonus, {name}: mark any {number}"), choice
        case Doing.MARKING:
            dashed = tr("or spend lightning on a dashed square") * hand.reaching
            return tr("{name}, mark the {number}"), dashed
        case Doing.LIGHTNING_OR_PASS:
            return tr("{name}, no free {number}"), tr("spend lightning on a dashed square, or pass")
        case Doing.NOTHING_FITS:
            return tr("{name}, nothing fits {number}"), tr("the turn passes by itself")
        case Doing.ALL_FULL:
            return tr("{name}, all your cards are full"), tr("you can rest until the next round")
        case Doing.MARKED:
            lost = {bonus for link in hand.chain for bonus in link.lost}
            aside = tr("or erase, and try another way")
            if lost == {Bonus.STAR}:
                aside = tr("a fourth star in a round does nothing")
            elif lost:
                aside = tr("a bonus was lost: no square fits it")
            no_done = view.quick or view.active is None
            return (tr("Marked!") if no_done else tr("{name}, press Done")), aside
        case _:
            return tr("{name} passes"), ""


def _settled(doing: Doing) -> str:
    return {
        Doing.PICKED: tr("ready", "a player"),
        Doing.MARKED: tr("marked", "a player has marked"),
        Doing.PASSED: tr("passed", "a player has passed"),
        Doing.NOTHING_FITS: tr("nothing fits"),
        Doing.ALL_FULL: tr("all cards full"),
    }.get(doing, "")


def _last_round(sheet: Sheet) -> str:
    rounds = sheet.rounds
    if sheet.first_draft or not rounds:
        return tr("a full row or column earns the bonus at its end")
    line = tr("Round {round} scored {cards} for cards + {stars} for stars")
    cards = CARD_POINTS[len(rounds) - 1] * rounds[-1].cards
    return line.format(round=len(rounds), cards=cards, stars=STAR_POINTS[rounds[-1].stars])


def refusal(view: View, spot: Spot, reason: StrEnum) -> str:
    sheet = view.hand.sheet
    if reason is Fault.TOO_LITTLE_LIGHTNING:
        cost = lightning_cost(view.revealed[-1], sheet.held(spot.card).card.squares[spot.square])
        return tr("This needs %n lightning, and you have {have}", None, cost).format(
            have=sheet.lightning
        )
    if reason is Fault.LIGHTNING_NOT_IN_HAND:
        return tr("This square takes lightning. Press “Use lightning” first")
    if reason is Fault.BONUS_DOES_NOT_FIT:
        return tr("This bonus marks only {number}").format(number=view.hand.bonus)
    if reason is Fault.ALREADY_MARKED:
        return tr("Marked in an earlier turn")
    if view.hand.doing is Doing.PASSED:
        return tr("You have passed. To mark after all, take that back first")
    return tr("One mark for each number. To move it, erase it first")


def moons_meaning(players: int) -> str:
    if players == 1:
        return tr("At the end, 0 to 6 moons score −6, −2, 0, 1, 3, 6, 10")
    if players == 2:
        return tr("At the end, the most moons score +6")
    return tr("At the end, the most moons score +6 and the fewest −6")


def lightning_meaning() -> str:
    return tr("Each lightning moves the number by 1, for you alone. 9 and 1 are neighbours")


def seat_words() -> SeatWords:
    return SeatWords(
        tr("joins after this round"),
        tr("You join when cards are next picked, with 4 lightning, 3 cards and no points."),
        tr("A computer minds your cards until you are back."),
        tr("{name} plays the last turn again. The cards and numbers stay the same."),
        tr("All go one step back, to erase or pick anew. The cards and numbers stay the same."),
    )


def seats(view: View, shown: int | None) -> list[SeatFacts]:
    tokens, facts = view.tokens, []
    for seat, (player, hand) in enumerate(zip(view.seating.players, view.hands, strict=True)):
        sheet, note, score = hand.sheet, _doing(view, seat), hand.score.total
        parts = [
            player.name,
            level_name(player.bot) if player.bot else "",
            note,
            tr("%n point(s)", None, score),
            tr("%n moon(s)", None, sheet.moons),
        ]
        summary, gone = " · ".join(filter(None, parts)), hand.doing is Doing.GONE
        if seat != shown and not gone:
            summary += ". " + tr("Click to see the cards")
        lit = seat == (shown if view.active is None else view.active)
        marks = tuple(held.marks for held in sheet.cards)
        facts.append(
            SeatFacts(
                tokens[seat],
                player.name,
                score,
                note,
                lit,
                gone,
                summary,
                cards=marks,
                moons=sheet.moons,
                badge=badge_of(view.seating, seat),
            )
        )
    return facts


def _doing(view: View, seat: int) -> str:
    doing = view.hands[seat].doing
    if absent := absence(view.seating, seat):
        return absent
    if view.phase is Phase.WIPE or view.replay:
        return ""
    if seat in view.waiting_for:
        return tr("playing")
    if view.active is None:
        return _settled(doing)
    if seat < view.active:
        return tr("done", "a player")
    following = min(other for other in view.seating.present if other > view.active)
    return tr("next", "a player") if seat == following else tr("waiting", "a player")
