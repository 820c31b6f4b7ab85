"""Taking moves out of a match: one with the eraser, or a whole turn with the table's consent."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any

from msgspec import Struct

from game.core.errors import IllegalMove
from game.core.match import Match
from game.core.players import Join, Leave, SeatEvent, SitOut, TakenBack


class TurnBack(Struct, frozen=True):
    """A turn that can be played again."""

    # Whose it is, or None for everyone's.
    seat: int | None
    # Whether something has been shown since that was hidden then.
    seen: bool


class LastTurn(Struct, frozen=True):
    turn: TurnBack
    # The places of the game's own events that go.
    moves: Collection[int]


def take_out(match: Match[Any, Any], places: Collection[int]) -> None:
    """What followed from those events is now illegal, and goes too. The rest stays."""
    first = min(places, default=len(match.events))
    later = enumerate(match.events[first:], first)
    _play_again(match, first, [event for at, event in later if at not in places])


def replace_event(match: Match[Any, Any], index: int, event: Any) -> None:
    _play_again(match, index, [event, *match.events[index + 1 :]])


def same_players_since(match: Match[Any, Any], index: int) -> bool:
    """A turn is not taken back past a coming or going, which would change the luck."""
    return not any(isinstance(event, Join | Leave) for event in match.events[index:])


def take_turn_back(match: Match[Any, Any], last: LastTurn) -> None:
    """And notes that in the record."""
    away, first = match.state.seating.away, min(last.moves, default=len(match.events))
    later = list(enumerate(match.events[first:], first))
    # A break that is over would only cost its player the turn that is played again.
    breaks = {event.player: at for at, event in later if isinstance(event, SitOut)}
    kept = [
        event
        for at, event in later
        if (
            event.player in away and breaks[event.player] == at
            if isinstance(event, SitOut)
            else isinstance(event, SeatEvent) or at not in last.moves
        )
    ]
    _play_again(match, first, [*kept, TakenBack(last.turn.seat, last.turn.seen)])


def _play_again(match: Match[Any, Any], index: int, events: Iterable[Any]) -> None:
    match.rewind(index)
    for event in events:
        with suppress(IllegalMove):
            match.play(event)
