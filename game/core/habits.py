"""The points that a player lost, by the habit that lost them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final

# For a loss that there was more than one way to avoid. The name is stored.
NO_HABIT: Final = "no-habit"


def ranked(losses: Iterable[tuple[str, float]]) -> tuple[tuple[str, float], ...]:
    """Each habit that lost any points, the costliest first. What none is blamed for comes last."""
    totals = defaultdict[str, float](float)
    for habit, points in losses:
        totals[habit] += points
    costly = (one for one in totals.items() if one[1])
    return tuple(sorted(costly, key=lambda one: (one[0] == NO_HABIT, -one[1])))
