"""What makes a table an exercise, in place of a free game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from msgspec import Struct


class Goal(Struct, frozen=True):
    """The points to look for in an exercise of one turn, and the most that there are."""

    target: int
    best: int


@dataclass(frozen=True)
class Script:
    # Chance events to use in place of the seed's.
    deal: Sequence[Any] = ()
    # An exercise ends after this many turns.
    turns: int | None = None
    goal: Goal | None = None


FREE_PLAY: Final = Script()
