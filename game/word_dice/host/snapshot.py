"""What lies on the table beside the record. It is stored, so old fields must keep their meaning."""

from enum import StrEnum

from msgspec import Struct

from game.core.match import Match
from game.word_dice.events import Event, NoWord, Reroll, Roll, Word
from game.word_dice.host.rack import Rack
from game.word_dice.rules import WordDice


class Phase(StrEnum):
    HAND_OVER = "hand-over"
    PLAY = "play"
    VOTE = "vote"
    SCORED = "scored"


class Snapshot(Struct, frozen=True):
    # How many events there were.
    events: int
    phase: Phase
    rack: Rack = Rack()
    tried: tuple[str, ...] = ()
    seconds_used: float = 0
    hinted: bool = False
    # What the table has turned down: in the vote, or once the turn is scored by a strike.
    struck: tuple[str, ...] = ()


def snapshots(match: Match[WordDice, Event]) -> list[Snapshot]:
    """One for each move of the finished turns. A throw in play is not to be studied at leisure."""
    found: list[Snapshot] = []
    scored, turns = 0, iter(match.state.turns)
    for count, event in enumerate(match.events, 1):
        if isinstance(event, Roll | Reroll):
            found.append(Snapshot(count, Phase.PLAY))
        elif isinstance(event, Word | NoWord):
            # A record says who had hints, but not on which throw.
            hinted = next(turns).seat in match.state.seating.hinted
            found.append(Snapshot(count, Phase.SCORED, hinted=hinted))
            scored = len(found)
    return found[:scored]
