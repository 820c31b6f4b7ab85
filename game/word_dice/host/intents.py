"""What can be asked of the host of Word Dice. `at` is a place in the word, counted from 0."""

from game.host.intents import Intent


class TypeLetters(Intent, frozen=True):
    """In any case, composed or not. `~` puts an ogonek on the letter before it."""

    text: str


class ReplaceLetters(Intent, frozen=True):
    """Type a text in place of the letters from `at` up to `to`, as an input method does."""

    at: int
    to: int
    text: str


class LayDie(Intent, frozen=True):
    die: int
    letter: str
    at: int | None = None


class Accent(Intent, frozen=True):
    """Attach the ogonek at a place, or to the nearest letter before the caret that takes it."""

    at: int | None = None


class ChangeLetter(Intent, frozen=True):
    at: int
    letter: str


class RemoveLetter(Intent, frozen=True):
    at: int


class MoveLetter(Intent, frozen=True):
    at: int
    to: int


class MoveCaret(Intent, frozen=True):
    to: int


class ClearRack(Intent, frozen=True):
    pass


Edit = (
    TypeLetters
    | ReplaceLetters
    | LayDie
    | Accent
    | ChangeLetter
    | RemoveLetter
    | MoveLetter
    | MoveCaret
    | ClearRack
)


class ThrowDice(Intent, frozen=True):
    pass


class CheckWord(Intent, frozen=True):
    pass


class ChooseDie(Intent, frozen=True):
    """Take up a die that shows `?`, or put it down again."""

    die: int


class RerollDie(Intent, frozen=True):
    die: int


class CarryOn(Intent, frozen=True):
    """Back out of choosing a die or ending the turn; from the table, out of a `Challenge`."""


class EndTurn(Intent, frozen=True):
    pass


class Vote(Intent, frozen=True):
    """A phone's ballot, or the room's answer. It names its word, so it can't hit the next."""

    word: str
    counts: bool


class Challenge(Intent, frozen=True):
    """From the table: vote on whether to strike the word that a player has just scored."""

    player: int
    word: str


class PassCup(Intent, frozen=True):
    """From the table, the thrower or a phone, once the score has been read."""


class Slept(Intent, frozen=True):
    """From the table: pause, as nobody could use the time since the last tick."""
