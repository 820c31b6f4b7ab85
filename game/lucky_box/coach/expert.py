"""What the expert makes of an average game. See docs/developing/lucky-box-coach.md."""

from typing import Final

SOLO_SCORE: Final = 72
TABLE_SCORE: Final = 69
