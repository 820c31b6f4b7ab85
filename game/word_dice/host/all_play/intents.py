"""What all play adds to the intents and effects of Word Dice.

Of those, `ThrowDice` and `RerollDie` are the thrower's. The edits, `CheckWord`, `EndTurn` and
`CarryOn` are for a seat whose rack is open. `PassCup` is anyone's, and throws at once if it comes
from the next thrower's screen.
"""

from game.host.effects import Effect
from game.host.intents import Intent


class KeepDice(Intent, frozen=True):
    """From the thrower: leave any `?` unused, and start the sand."""


class EndSand(Intent, frozen=True):
    """From the table: everyone has a word."""


class TakeLaptop(Intent, frozen=True):
    """From the entrant: open their rack, and start their clock."""


class HideLetters(Intent, frozen=True):
    """In the entry round: keep this seat's words off the shared screen, until told otherwise."""

    hidden: bool


class ShowNext(Intent, frozen=True):
    """From anyone, in the reveal, which also goes on by itself."""


class Answered(Effect, frozen=True):
    """The seat's word is in, or its time is up."""

    seat: int


class Revealed(Effect, frozen=True):
    """The next word has been laid."""
