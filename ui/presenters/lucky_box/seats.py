"""What each player's seat shows in Lucky Box."""

from collections.abc import Callable

from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing, View
from ui.i18n import points_in_words, tr
from ui.wording.lucky_box import seat_words, settled
from ui.wording.players import level_name
from ui.wording.seats import SeatFacts, absence, badge_at_the_table, phone_away, waiting_seats


def _doing(view: View, seat: int) -> str:
    if view.phase is Phase.WIPE:
        return ""
    if seat in view.waiting_for:
        return tr("playing")
    if view.active is None:
        return settled(view.hands[seat].doing)
    if seat < view.active:
        return tr("done", "a player")
    following = min(other for other in view.seating.present if other > view.active)
    return tr("next", "a player") if seat == following else tr("waiting", "a player")


def seats(
    view: View, shown: int | None, doing: Callable[[View, int], str] = _doing
) -> tuple[SeatFacts, ...]:
    """Latecomers come last."""
    facts = []
    for seat, (player, hand) in enumerate(zip(view.seating.players, view.hands, strict=True)):
        score, moons, gone = hand.score.total, hand.sheet.moons, hand.doing is Doing.GONE
        note = absence(view.seating, seat) or phone_away(view, seat) or doing(view, seat)
        level = level_name(player.bot) if player.bot else ""
        parts = player.name, level, note, points_in_words(score), tr("%n moon(s)", None, moons)
        summary = " · ".join(filter(None, parts))
        if seat != shown and not gone:
            summary += ". " + tr("Click to see the cards")
        facts.append(
            SeatFacts(
                view.tokens[seat],
                player.name,
                score,
                note,
                seat == (shown if view.active is None else view.active),
                gone,
                summary,
                cards=tuple(held.marks for held in hand.sheet.cards),
                moons=moons,
                badge=badge_at_the_table(view, seat),
            )
        )
    return (*facts, *waiting_seats(view, seat_words()))
