"""Coach as I play. Such a game opens with a hint, so its record says that it was helped."""

from typing import Any

from game.core.match import Match
from game.core.players import Hint


def have_coached(match: Match[Any, Any]) -> None:
    match.play(Hint(0))


def is_coached(match: Match[Any, Any]) -> bool:
    """No other hint can come before the first throw or deal."""
    return len(match.arrivals) == 1 and list(match.events[:1]) == [Hint(0)]
