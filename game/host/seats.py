"""The event that a change of seat comes to."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import asdict

from game.core.errors import IllegalMove
from game.core.players import (
    ChangeHelps,
    ComeBack,
    Hint,
    Leave,
    Level,
    Player,
    Rename,
    SeatEvent,
    Seating,
    SitOut,
    TakeOver,
    name_fault,
    tidy_name,
    wishes,
)
from game.host import intents

# The computer that minds a seat for a while.
MINDER: Final[Level] = "medium"


def event_for(
    intent: intents.SeatChange, seat: int, seating: Seating, waiting: Sequence[Player]
) -> SeatEvent | SitOut | None:
    """None where it would change nothing."""
    player = seating.players[seat]
    match intent:
        case intents.ChangeName(name) if tidy_name(name) != player.name:
            others = (*seating.players[:seat], *seating.players[seat + 1 :], *waiting)
            if fault := name_fault(name, (other.name for other in others)):
                raise IllegalMove(fault)
            return Rename(seat, tidy_name(name))
        case intents.SetHelps():
            change = ChangeHelps(seat, **asdict(intent))
            return None if wishes(change) == wishes(player) else change
        case intents.HandToBot(level) if level != player.bot:
            return TakeOver(seat, level)
        case intents.StepOut() if not player.bot and seat not in seating.away:
            return SitOut(seat)
        case intents.TakeSeatAgain() if seat in seating.away | seating.minded:
            return ComeBack(seat)
        case intents.NoteHint() if seat not in seating.hinted:
            return Hint(seat)
        case intents.LeaveTable():
            return Leave(seat)
    return None
