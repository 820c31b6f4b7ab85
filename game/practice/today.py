"""One person's practice of one day: their mistakes, a few puzzles, and then the daily deal."""

from datetime import date
from enum import Enum, auto
from typing import Final

from msgspec import Struct


class Step(Enum):
    MISTAKES = auto()
    PUZZLES = auto()
    DAILY = auto()


MOST_MISTAKES: Final = 3
PUZZLES: Final = 3
# Roughly, for each thing that is left of a step.
MINUTES: Final = {Step.MISTAKES: 1, Step.PUZZLES: 1, Step.DAILY: 6}


class Session(Struct, frozen=True):
    """It is stored from its first answer, so that its theme stays and it can be taken up again."""

    day: date
    game: str
    # The key of their name. The guest's is empty.
    who: str
    theme: str
    # Where they stood in that theme at the start.
    grade: int
    # For each one answered, whether it was right at once and with no hint.
    mistakes: tuple[bool, ...] = ()
    puzzles: tuple[bool, ...] = ()
