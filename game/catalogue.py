"""The games that a record can name."""

from typing import Final

from game.core.record import Catalogue
from game.lucky_box.rules import LUCKY_BOX
from game.word_dice.rules import WORD_DICE

GAMES: Final[Catalogue] = {WORD_DICE.name: WORD_DICE, LUCKY_BOX.name: LUCKY_BOX}
