"""The parts that scores are made of."""

from enum import StrEnum


class Topic(StrEnum):
    LENGTH = "length"
    OGONEK = "ogonek"
    NO_JOKER = "no-joker"
    CARDS = "cards"
    STARS = "stars"
    LEFTOVER = "leftover"
    MOONS = "moons"


# In the order in which they are added up, those worth nothing included.
Parts = tuple[tuple[Topic, int], ...]
