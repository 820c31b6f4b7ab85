"""What lies on the table beside the record. It is stored, so old fields must keep their meaning."""

from msgspec import Struct

from game.core.match import Match
from game.lucky_box.events import BonusMark, Event, Keep, Mark, Skip
from game.lucky_box.host.paces import Phase
from game.lucky_box.rules import LuckyBox


class Snapshot(Struct, frozen=True):
    # How many events there were.
    events: int
    phase: Phase
    seat: int
    round: int
    revealed: tuple[int, ...] = ()
    picked: tuple[int, ...] = ()
    # By seat, where all draft at once.
    others_picked: dict[int, tuple[int, ...]] = {}
    last_turn: int | None = None


def snapshots(match: Match[LuckyBox, Event]) -> list[Snapshot]:
    """One for each move. A draft is shown just before it, while the offer is still there."""
    found = []
    for index, (state, event, _) in enumerate(match.steps()):
        if isinstance(event, Keep):
            found.append(Snapshot(index, Phase.DRAFT, event.player, state.round, (), event.cards))
        elif isinstance(event, Mark | Skip | BonusMark):
            played = state.sheets[event.player].played + (not isinstance(event, BonusMark))
            revealed = state.numbers[:played]
            found.append(Snapshot(index + 1, Phase.TURN, event.player, state.round, revealed))
    # Round by round, this round's numbers are still a secret from those who come later.
    now = match.state
    secret = now.options.round_by_round and len(now.seating.present) > 1
    return [m for m in found if not (secret and m.phase is Phase.TURN and m.round == now.round)]
