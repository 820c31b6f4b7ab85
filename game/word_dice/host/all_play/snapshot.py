"""What lies on a table of all play beside the record. It is stored, so fields must stay."""

from enum import StrEnum

from msgspec import Struct

from game.core.match import Match
from game.word_dice.events import Event, Reroll, Roll
from game.word_dice.host.rack import Rack
from game.word_dice.rules import WordDice


class Stage(StrEnum):
    # Waiting for the throw. Most follow straight on from the score.
    CUP = "cup"
    # The thrower may use a `?`.
    SETTLE = "settle"
    THINK = "think"
    # The sand has ended, and some words are not yet in.
    ENTRY = "entry"
    REVEAL = "reveal"
    VOTE = "vote"
    SCORED = "scored"


class StoredPaper(Struct, frozen=True, omit_defaults=True):
    rack: Rack = Rack()
    tried: tuple[str, ...] = ()
    done: bool = False
    covered: bool = False
    since: float | None = None
    hinted: bool = False
    voted_in: str | None = None
    turned_down: tuple[str, ...] = ()


class AllPlaySnapshot(Struct, frozen=True):
    # How many events there were.
    events: int
    stage: Stage
    # By seat.
    entries: tuple[StoredPaper, ...] = ()
    entrant: int | None = None
    # The seats whose words have been shown, in that order.
    revealed: tuple[int, ...] = ()
    seconds_used: float = 0
    # The seats that hide their letters at the laptop.
    hiding: tuple[int, ...] = ()


def snapshots(match: Match[WordDice, Event]) -> list[AllPlaySnapshot]:
    """Each scored throw's dice, then its words. A throw in play is not to be studied at leisure."""
    found: list[AllPlaySnapshot] = []
    scored = 0
    for count, (before, event, state) in enumerate(match.steps(), 1):
        if isinstance(event, Roll | Reroll):
            found.append(AllPlaySnapshot(count, Stage.THINK))
        elif before.throw and not state.throw:
            # A record says who had hints, but not on which throw.
            seats = range(len(state.scores))
            papers = tuple(StoredPaper(hinted=seat in state.seating.hinted) for seat in seats)
            found.append(AllPlaySnapshot(count, Stage.SCORED, papers))
            scored = len(found)
    return found[:scored]
