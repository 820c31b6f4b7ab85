"""The expected final score of each move that a player could make."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from game.lucky_box.coach.choices import Choice, choices, sheet_after
from game.lucky_box.coach.layout import Ints, card_table
from game.lucky_box.coach.moons import moon_table
from game.lucky_box.coach.positions import rows_of
from game.lucky_box.coach.search import Search, fingerprints
from game.lucky_box.coach.sight import Sight
from game.lucky_box.sheet import Sheet

BEAM: Final = 3
# Only moves that seem this close to the best are looked into, and only so many of them.
CLOSE: Final = 0.8
SHORTLIST: Final = 4
DEPTH: Final = 1
# A smaller difference between two moves may be the evaluator's own error.
MARGIN: Final = 0.75


class Verdict(NamedTuple):
    best: Choice
    expected: float
    # What the move in question gives up against the best.
    loss: float

    @property
    def cost(self) -> float:
        return self.loss if self.loss > MARGIN else 0.0


def set_out(sight: Sight, sheets: Sequence[Sheet]) -> tuple[Search, Ints]:
    """Sheets that the player could come to, ready to be searched."""
    cards = [*(held.card for held in sight.sheet.cards), *sight.sheet.offer]
    return Search(card_table(cards), moon_table(sight)), rows_of(sheets, sight.numbers, cards)


def weigh(sight: Sight, move: Choice | None = None) -> Verdict:
    """The best move, and how `move` compares. Which is best never depends on `move`."""
    moves = choices(sight)
    sheets = [sheet_after(sight, choice) for choice in moves]
    search, rows = set_out(sight, sheets)
    ends, values = search.settle(rows, np.arange(len(rows)), BEAM)
    # Moves that end the same way are one option, which the first of them stands for.
    _, first, same = np.unique(fingerprints(ends), return_index=True, return_inverse=True)
    ranked = sorted(first, key=lambda option: (-values[option], option))[:SHORTLIST]
    shortlist = [option for option in ranked if values[option] >= values[ranked[0]] - CLOSE]
    deeper = search.look_ahead(ends[shortlist], values[shortlist], DEPTH)
    best, expected = moves[shortlist[deeper.argmax()]], float(deeper.max())
    if move is None:
        return Verdict(best, expected, 0.0)
    played = first[same[sheets.index(sheet_after(sight, move))]]
    if played in shortlist:
        value = deeper[shortlist.index(played)]
    else:
        [value] = search.look_ahead(ends[[played]], values[[played]], DEPTH)
    return Verdict(best, expected, max(expected - float(value), 0.0))
