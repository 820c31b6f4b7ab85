"""The turn that the table can take back, and the moves that go with it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.host.taking_back import LastTurn, TurnBack, same_players_since
from game.lucky_box.events import BonusMark, Keep, Move, Numbers, Offer, Skip
from game.lucky_box.host.paces import Pace, Phase, all_at_once
from game.lucky_box.host.turn import LuckyMatch

# In place of a seat: it comes before them all.
_DEALER = -1


class Moment(NamedTuple):
    round: int
    # 0 in the draft, then 1 to 9.
    number: int
    seat: int

    @property
    def phase(self) -> Phase:
        return Phase.TURN if self.number else Phase.DRAFT

    def order(self, pace: Pace) -> tuple[int, ...]:
        seat = min(self.seat, 0) if all_at_once(pace, self.phase) else self.seat
        if pace is Pace.ROUND_BY_ROUND:
            return self.round, bool(self.number), seat, self.number
        return self.round, self.number, seat


class LuckyTurn(LastTurn, frozen=True):
    moment: Moment


def last_turn(match: LuckyMatch, pace: Pace, now: Moment, *, on_show: bool) -> LuckyTurn | None:
    """The last before `now` in which a person had a choice. `now` may be behind the cover."""
    moments = dict(_moments(match))
    earlier = [at for at, moment in moments.items() if moment.order(pace) < now.order(pace)]
    earlier.sort(key=lambda at: moments[at].order(pace), reverse=True)
    if (index := next((at for at in earlier if _was_a_choice(match, at)), None)) is None:
        return None
    then = moments[index]
    at_once = all_at_once(pace, then.phase)
    # Side by side the number's marks stay, and whoever slipped erases their own.
    stays = then.order(pace) if at_once and then.number else None
    moves = frozenset(
        at for at, moment in moments.items() if stays != moment.order(pace) >= then.order(pace)
    )
    if not same_players_since(match, min(moves, default=len(match.events))):
        return None
    # Round by round, a computer's numbers are shown to nobody.
    players, open_play = match.state.seating.players, pace is not Pace.ROUND_BY_ROUND
    played = (moments[at] for at in moves if moments[at].seat != _DEALER)
    shown = [each for each in played if open_play or not players[each.seat].bot] + [now] * on_show
    seen = any((each.round, each.number) > (then.round, then.number) for each in shown)
    return LuckyTurn(TurnBack(None if at_once else then.seat, seen), moves, then)


def _moments(match: LuckyMatch) -> Iterator[tuple[int, Moment]]:
    dealt, played = 0, Counter[int]()
    for at, event in enumerate(match.events):
        if isinstance(event, Offer | Keep):
            yield at, Moment(dealt, 0, event.player if isinstance(event, Keep) else _DEALER)
        elif isinstance(event, Numbers):
            yield at, Moment(dealt, 1, _DEALER)
            dealt, played = dealt + 1, Counter()
        elif isinstance(event, Move):
            played[event.player] += not isinstance(event, BonusMark)
            yield at, Moment(dealt - 1, played[event.player], event.player)


def _was_a_choice(match: LuckyMatch, index: int) -> bool:
    event, seating = match.events[index], match.state.seating
    if not isinstance(event, Keep | Move) or event.player not in seating.people:
        return False
    if not isinstance(event, Skip):
        return True
    before = match.state_before(index)
    return bool(before.sheets[event.player].prices(before.called(event.player)))
