"""What the expert makes of an average game. docs/lucky-box-coach.md says how it is measured."""

from typing import Final

SOLO_SCORE: Final = 72
TABLE_SCORE: Final = 69
FULL_CARDS: Final = 5
LIGHTNING_LEFT: Final = 1
