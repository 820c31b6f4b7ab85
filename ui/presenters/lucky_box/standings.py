"""The end of a round: who stands where, and why."""

from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import View
from game.lucky_box.scoring import CARD_POINTS, STAR_POINTS
from ui.i18n import points_in_words, signed, tr
from ui.presenters.lucky_box.page import Standing
from ui.wording.sentences import sentences


def standings(view: View) -> tuple[Standing, ...]:
    if view.phase is not Phase.WIPE:
        return ()
    totals = {seat: view.hands[seat].score.total for seat in view.seating.present}
    return tuple(
        _standing(view, seat, 1 + sum(other > totals[seat] for other in totals.values()))
        for seat in sorted(totals, key=lambda seat: -totals[seat])
    )


def _standing(view: View, seat: int, place: int) -> Standing:
    hand, name = view.hands[seat], view.seating.players[seat].name
    tally, total = hand.sheet.rounds[-1], hand.score.total
    cards, stars = CARD_POINTS[view.round] * tally.cards, STAR_POINTS[tally.stars]
    sum_ = tr("{cards} for cards + {stars} for stars").format(cards=cards, stars=stars)
    moons = tr("%n moon(s)", None, hand.sheet.moons)
    if hand.moon_points:
        worth = tr("{points} if it stays so").format(points=signed(hand.moon_points, plus=True))
        moons += f" ({worth})"
    this_round = tr("Round {round}").format(round=view.round + 1)
    return Standing(
        seat=seat,
        place=place,
        name=name,
        token=view.tokens[seat],
        cards=tally.cards,
        card_points=cards,
        stars=tally.stars,
        star_points=stars,
        total=total,
        moons=hand.sheet.moons,
        moon_points=hand.moon_points,
        round_in_words=sum_,
        moons_in_words=moons,
        spoken=sentences(f"{name}: {points_in_words(total)}", f"{this_round}: {sum_}", moons),
    )
