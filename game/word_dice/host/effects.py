"""What can come of an intent in Word Dice."""

from enum import StrEnum

from game.host.effects import Effect


class DiceFault(StrEnum):
    RACK_FULL = "rack-full"
    NO_PLACE_FOR_OGONEK = "no-place-for-ogonek"
    REROLL_SPENT = "re-roll-spent"
    REROLL_LATE = "re-roll-late"


class Thrown(Effect, frozen=True):
    pass


class Rerolled(Effect, frozen=True):
    die: int


class Checked(Effect, frozen=True):
    seat: int
    accepted: bool


class WordScored(Effect, frozen=True):
    """Or the lack of one."""


class Decided(Effect, frozen=True):
    counts: bool


class Touched(Effect, frozen=True):
    """The player did something else, or the turn ended: whatever was half done is off."""


class SandTurned(Effect, frozen=True):
    pass


class TimeUp(Effect, frozen=True):
    pass
