"""The expected final score of each move that a player could make."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final, NamedTuple

import numpy as np

from game.lucky_box.cards import SQUARES
from game.lucky_box.coach import layout as at
from game.lucky_box.coach.choices import Choice, choices, sheet_after
from game.lucky_box.coach.layout import Floats, Ints, card_table
from game.lucky_box.coach.moons import moon_table
from game.lucky_box.coach.outcomes import SLIGHT, Outcome, outcome_of
from game.lucky_box.coach.positions import MARKS, rows_of
from game.lucky_box.coach.search import Search, fingerprints
from game.lucky_box.coach.sight import Sight
from game.lucky_box.rules import NUMBERS_A_ROUND, ROUNDS
from game.lucky_box.sheet import Sheet, Spot

BEAM: Final = 3
# Only moves that seem this close to the best are looked into, and only so many of them.
CLOSE: Final = 0.8
SHORTLIST: Final = 4
# The network learned the scores of play without look-ahead. In a game, the expert makes this more.
LOOKING_AHEAD: Final = 1.6


class Weighed(NamedTuple):
    best: Choice
    expected: float
    # What the move in question gives up against the best.
    loss: float


def set_out(sight: Sight, sheets: Sequence[Sheet], *, to_win: bool = False) -> tuple[Search, Ints]:
    """Sheets that the player could come to, ready to be searched."""
    cards = [*(held.card for held in sight.sheet.cards), *sight.sheet.offer]
    search = Search(card_table(cards), moon_table(sight, to_win=to_win))
    return search, rows_of(sheets, sight.numbers, cards)


def expectation(row: Ints, value: float | np.float32) -> float:
    """The final score that the expert would make of a position with this value."""
    played = row[at.ROUND] * NUMBERS_A_ROUND + row[at.PLAYED] % at.DRAFTING
    return float(value + LOOKING_AHEAD * (1 - played / (ROUNDS * NUMBERS_A_ROUND)))


def best_move(sight: Sight) -> Choice:
    """Alone, the `verdict`'s best. At a table it also plays to keep the moons from opponents."""
    options = Options(sight, to_win=True)
    close = options.shortlist
    return options.moves[close[int(options.looked_into(close).argmax()) if len(close) > 1 else 0]]


class Options:
    """Every move followed to the end of its chain. An option is an index into `moves`."""

    def __init__(self, sight: Sight, *, to_win: bool = False) -> None:
        self._sight, self.moves = sight, choices(sight)
        self._sheets = [sheet_after(sight, move) for move in self.moves]
        self._search, rows = set_out(sight, self._sheets, to_win=to_win)
        self._ends, self._values = self._search.settle(rows, np.arange(len(rows)), BEAM)
        # Moves that end the same way are one option, which the first of them stands for.
        ends: list[int] = fingerprints(self._ends).tolist()
        self._option = [ends.index(end) for end in ends]
        self._ranked = sorted(set(self._option), key=lambda one: (-self._values[one], one))
        least = self._values[self._ranked[0]] - CLOSE
        self.shortlist = [one for one in self._ranked[:SHORTLIST] if self._values[one] >= least]

    def verdict(self, move: Choice | None = None) -> Weighed:
        """The best move, and how `move` compares. Which is best never depends on `move`."""
        values = self._close_values
        best = max(values, key=values.__getitem__)
        played = best if move is None else self._option[self._place(move)]
        value = values[played] if played in values else self.looked_into([played])[0]
        expected = expectation(self._ends[best], values[best])
        return Weighed(self.moves[best], expected, max(float(values[best] - value), 0.0))

    def losses(self) -> dict[Choice, float]:
        """What each move gives up, as its `verdict` would say."""
        rest = [option for option in self._ranked if option not in self._close_values]
        values = self._close_values | dict(zip(rest, self.looked_into(rest), strict=True))
        best = max(self._close_values.values())
        pairs = zip(self.moves, self._option, strict=True)
        return {move: max(float(best - values[option]), 0.0) for move, option in pairs}

    def as_good_as_any(self) -> list[Choice]:
        """Of the shortlist, the best and those that can't be told from it."""
        least = max(self._close_values.values()) - SLIGHT
        return [self.moves[one] for one, value in self._close_values.items() if value >= least]

    def rivals(self, move: Choice) -> list[Choice]:
        """The moves that end another way, the most promising first."""
        own = self._option[self._place(move)]
        return [self.moves[option] for option in self._ranked if option != own]

    def outcome(self, move: Choice) -> Outcome:
        place = self._place(move)
        left_free = {
            Spot(held.card.id, square)
            for held, marks in zip(
                self._sheets[place].cards, self._ends[place, MARKS], strict=False
            )
            for square in SQUARES
            if not marks >> square & 1
        }
        return outcome_of(self._sight, move, left_free)

    def looked_into(self, options: list[int]) -> Floats:
        return self._search.look_ahead(self._ends[options], self._values[options])

    @cached_property
    def _close_values(self) -> dict[int, np.float32]:
        return dict(zip(self.shortlist, self.looked_into(self.shortlist), strict=True))

    def _place(self, move: Choice) -> int:
        return self._sheets.index(sheet_after(self._sight, move))
