"""What the network is told about positions.

No feature names a card or a number. A square is known by how it could be reached and what it
would set off, which is why the same weights serve any deck.
"""

from typing import Final, NamedTuple

import numpy as np

from game.lucky_box.cards import LINES
from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Ints
from game.lucky_box.coach.positions import MARKS, UNSEEN, WAITING
from game.lucky_box.rules import NUMBERS_A_ROUND

_LINES: Final = np.array(LINES)
_NEXT: Final = np.roll(np.arange(9), 1)
_PREVIOUS: Final = np.roll(np.arange(9), -1)


class Features(NamedTuple):
    # A row for each unfinished card, and the position that holds it.
    cards: Ints
    holder: Ints
    sheets: Ints


class _Cards(NamedTuple):
    """Every unfinished card of every position."""

    holder: Ints
    marks: Ints
    # Indexes into a flattened table with nine numbers for each position.
    numbers: Ints
    bonus_numbers: Ints
    bonuses: Ints
    missing: Ints


class _Numbers(NamedTuple):
    """By position and number."""

    # Free squares that show it, and copies that could still be called.
    need: Ints
    unseen: Ints
    # The most that marking it does: 0 no square, 1 a mark, 2 a line, 3 a chain, 4 a card.
    heat: Ints
    # The marks missing from the nearest line that pays it: 0 if it waits, 4 if there is none.
    supply: Ints


def features_of(rows: Ints, table: Ints) -> Features:
    holder, slot = np.nonzero(rows[:, MARKS] != at.FULL)
    printed, marks = table[rows[holder, at.CARDS + slot]], rows[holder, at.MARKS + slot]
    first, bonuses = 9 * holder[:, None], printed[:, 9:]
    cards = _Cards(
        holder, marks, first + printed[:, :9], first + bonuses % 9, bonuses, at.MISSING[marks]
    )
    numbers = _survey(rows, cards)
    return Features(_card_features(rows, cards, numbers), holder, _sheet_features(rows, numbers))


def _survey(rows: Ints, cards: _Cards) -> _Numbers:
    free = at.IS_FREE[cards.marks]
    line_heat = 1 + (cards.missing == 1) * (1 + (cards.bonuses <= at.ANY))
    square_heat = np.maximum(line_heat[:, at.ROW_OF], line_heat[:, at.COLUMN_OF])
    square_heat[at.FREE[cards.marks] == 1] = 4
    heat = np.zeros(9 * len(rows), np.int64)
    np.maximum.at(heat, cards.numbers.ravel(), (square_heat * free).ravel())
    supply = np.where(rows[:, WAITING][:, :9], 0, 4).ravel()
    pays = (cards.bonuses < at.ANY) & (cards.missing > 0)
    np.minimum.at(supply, cards.bonus_numbers[pays], cards.missing[pays])
    need = np.bincount(cards.numbers[free == 1], minlength=len(heat))
    unseen = rows[:, UNSEEN] * (rows[:, at.PLAYED, None] != NUMBERS_A_ROUND)
    return _Numbers(need.reshape(-1, 9), unseen, heat.reshape(-1, 9), supply.reshape(-1, 9))


def _card_features(rows: Ints, cards: _Cards, numbers: _Numbers) -> Ints:
    held, free = rows[cards.holder], at.IS_FREE[cards.marks]
    kind = at.KIND[cards.bonuses] + (cards.bonuses == at.STAR) * held[:, at.STARS, None]
    kind += (cards.bonuses < at.ANY) * np.minimum(numbers.heat, 3).take(cards.bonus_numbers)
    line = kind * 3 + cards.missing - 1
    reach = (numbers.unseen * 5 + numbers.supply) * 3 + np.minimum(numbers.need, 3) - 1
    unseen = (numbers.unseen.take(cards.numbers) * free)[:, _LINES].sum(axis=2)
    squares = at.F_SQUARE + reach.take(cards.numbers) * 9 + _crossed(cards.missing - 1, 3)
    left = at.FREE[cards.marks] - 1
    waiting = np.minimum(held[:, at.WAITING + at.ANY], 2) * 3
    waiting += np.minimum(held[:, WAITING][:, :9].sum(axis=1), 2)
    return np.column_stack(
        [
            squares * free,
            (at.F_CROSSING + _crossed(line, at.LINE_CODES)) * free,
            (at.F_LINE + (line * 7 + unseen) * 4 + held[:, at.ROUND, None]) * (cards.missing > 0),
            at.F_CARD_TIME + left * 44 + held[:, at.ROUND] * 11 + held[:, at.PLAYED],
            at.F_CARD_LIGHTNING + left * 9 + np.minimum(held[:, at.LIGHTNING], 8),
            at.F_CARD_WAITING + left * 9 + waiting,
        ]
    )


def _crossed(lines: Ints, codes: int) -> Ints:
    """One code for each square from those of its row and column, whichever is which."""
    across, down = lines[:, at.ROW_OF], lines[:, at.COLUMN_OF]
    return np.asarray(np.minimum(across, down) * codes + np.maximum(across, down))


def _sheet_features(rows: Ints, numbers: _Numbers) -> Ints:
    round_, played, lightning = rows[:, at.ROUND], rows[:, at.PLAYED], rows[:, at.LIGHTNING]
    need, heat = np.minimum(numbers.need, 3), numbers.heat
    beside = np.maximum(heat[:, _NEXT], heat[:, _PREVIOUS])
    code = ((need * 3 + numbers.unseen) * 5 + heat) * 5 + beside
    return np.column_stack(
        [
            at.F_NUMBER + code * 3 + np.minimum(lightning, 2)[:, None],
            (at.F_WAITING + need * 5 + heat) * (numbers.supply == 0),
            at.F_ANY + np.minimum(rows[:, at.WAITING + at.ANY], 3) * 5 + heat.max(axis=1),
            at.F_TIME + round_ * 11 + played,
            at.F_LIGHTNING + np.minimum(lightning, 12) * 4 + round_,
            at.F_STARS + rows[:, at.STARS] * 11 + played,
            at.F_FREE + numbers.need.sum(axis=1) // 2 * 4 + round_,
        ]
    )
