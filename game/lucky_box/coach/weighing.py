"""The expected final score of each move that a player could make."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from game.lucky_box.coach.choices import Choice, choices, sheet_after
from game.lucky_box.coach.layout import Floats, Ints, card_table
from game.lucky_box.coach.moons import moon_table
from game.lucky_box.coach.positions import rows_of
from game.lucky_box.coach.search import Search, fingerprints
from game.lucky_box.coach.sight import Sight
from game.lucky_box.sheet import Sheet

BEAM: Final = 3
# Only moves that seem this close to the best are looked into, and only so many of them.
CLOSE: Final = 0.8
SHORTLIST: Final = 4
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


def set_out(sight: Sight, sheets: Sequence[Sheet], *, to_win: bool = False) -> tuple[Search, Ints]:
    """Sheets that the player could come to, ready to be searched."""
    cards = [*(held.card for held in sight.sheet.cards), *sight.sheet.offer]
    search = Search(card_table(cards), moon_table(sight, to_win=to_win))
    return search, rows_of(sheets, sight.numbers, cards)


def best_move(sight: Sight) -> Choice:
    """Alone, `weigh(sight).best`. At a table it also plays to keep the moons from opponents."""
    options = _Options(sight, to_win=True)
    close = options.shortlist
    return options.moves[close[int(options.looked_into(close).argmax()) if len(close) > 1 else 0]]


def weigh(sight: Sight, move: Choice | None = None) -> Verdict:
    """The best move, and how `move` compares. Which is best never depends on `move`."""
    options = _Options(sight)
    values = dict(zip(options.shortlist, options.looked_into(options.shortlist), strict=True))
    best = max(values, key=values.__getitem__)
    played = best if move is None else options.leaving(sheet_after(sight, move))
    value = values[played] if played in values else options.looked_into([played])[0]
    return Verdict(options.moves[best], float(values[best]), max(float(values[best] - value), 0.0))


class _Options:
    """Every move followed to the end of its chain. An option is an index into `moves`."""

    def __init__(self, sight: Sight, *, to_win: bool = False) -> None:
        self.moves = choices(sight)
        self._sheets = [sheet_after(sight, move) for move in self.moves]
        self._search, rows = set_out(sight, self._sheets, to_win=to_win)
        self._ends, self._values = self._search.settle(rows, np.arange(len(rows)), BEAM)
        # Moves that end the same way are one option, which the first of them stands for.
        ends: list[int] = fingerprints(self._ends).tolist()
        self._option = [ends.index(end) for end in ends]
        ranked = sorted(set(self._option), key=lambda option: (-self._values[option], option))
        least = self._values[ranked[0]] - CLOSE
        self.shortlist = [option for option in ranked[:SHORTLIST] if self._values[option] >= least]

    def leaving(self, sheet: Sheet) -> int:
        return self._option[self._sheets.index(sheet)]

    def looked_into(self, options: list[int]) -> Floats:
        return self._search.look_ahead(self._ends[options], self._values[options])
