"""When a player came into a game of Lucky Box, and how much of it they had."""

from game.core.match import Match
from game.core.players import Join
from game.lucky_box.events import Event
from game.lucky_box.rules import LuckyBox


def seated_at(match: Match[LuckyBox, Event], seat: int) -> int:
    """How many events there were when the seat was first there."""
    if seat < len(match.players):
        return 0
    joins = [at for at, event in enumerate(match.events) if isinstance(event, Join)]
    return joins[seat - len(match.players)] + 1


def rounds_missed(match: Match[LuckyBox, Event], seat: int) -> int:
    return match.state_before(seated_at(match, seat)).round


def has_all_rounds(match: Match[LuckyBox, Event], seat: int) -> bool:
    return not (rounds_missed(match, seat) or match.state.seating.ended_early)
