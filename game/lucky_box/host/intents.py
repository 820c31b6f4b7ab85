"""What a seat can ask of the host of Lucky Box, and what can come of it."""

from game.host.effects import Effect
from game.host.intents import Intent
from game.lucky_box.cards import Bonus
from game.lucky_box.chain import Link
from game.lucky_box.sheet import Spot


class Pick(Intent, frozen=True):
    """Pick an offered card or put it back. One too many replaces the oldest pick."""

    card: int


class Touch(Intent, frozen=True):
    """Mark a square, or erase it if it was marked in this turn."""

    spot: Spot


class ChooseBonus(Intent, frozen=True):
    bonus: Bonus


class ReachForLightning(Intent, frozen=True):
    """Light the squares of the next price. After the dearest it starts again."""


class Pass(Intent, frozen=True):
    pass


class Erase(Intent, frozen=True):
    """The seat's last mark or pass."""


class TakeBack(Intent, frozen=True):
    """From the table: give the laptop back to the person whose turn has just ended."""


class GoOn(Intent, frozen=True):
    """The gold button: keep the picked cards, lift the cover, end the turn or turn a number."""


class Marked(Effect, frozen=True):
    seat: int
    link: Link


class Erased(Effect, frozen=True):
    seat: int
