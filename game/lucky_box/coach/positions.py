"""The rules for one player, on many positions at once. `layout` says what a row holds."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from game.lucky_box.cards import NUMBERS, Card
from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Ints
from game.lucky_box.rules import COPIES_OF_A_NUMBER, NUMBERS_A_ROUND, ROUNDS
from game.lucky_box.scoring import CARD_POINTS, STAR_POINTS, running_score
from game.lucky_box.sheet import STARS_A_ROUND, Sheet, lightning_cost

CARDS: Final = slice(at.CARDS, at.CARDS + at.SLOTS)
MARKS: Final = slice(at.MARKS, at.MARKS + at.SLOTS)
WAITING: Final = slice(at.WAITING, at.WAITING + at.ANY + 1)
UNSEEN: Final = slice(at.UNSEEN, at.UNSEEN + 9)

_COST: Final = np.array([[lightning_cost(called, n) for n in NUMBERS] for called in NUMBERS])
_CARD_POINTS: Final = np.array(CARD_POINTS)
_STAR_POINTS: Final = np.array(STAR_POINTS)
# By a card's marks and a free square.
_ENDS_A_LINE: Final = (at.MISSING[:, at.ROW_OF] == 1) | (at.MISSING[:, at.COLUMN_OF] == 1)
# What each bonus adds to a row.
_PAYS: Final = np.zeros((len(at.BONUSES), at.ROW), np.int64)
_PAYS[: at.ANY + 1, WAITING] = np.eye(at.ANY + 1, dtype=np.int64)
_PAYS[[at.STAR, at.MOON], [at.STARS, at.MOONS]] = 1
_PAYS[[at.BOLT, at.BOLTS], at.LIGHTNING] = 1, 2


def rows_of(sheets: Sequence[Sheet], numbers: Sequence[int], cards: Sequence[Card]) -> Ints:
    """`numbers` are the round's so far, and `cards` are in the order of the card table."""
    places = {card.id: place for place, card in enumerate(cards)}
    rows = np.array([_row(sheet, numbers, places) for sheet in sheets], dtype=np.int64)
    _close_played_rounds(rows)
    return rows


def _row(sheet: Sheet, numbers: Sequence[int], places: dict[int, int]) -> list[int]:
    round_ = len(sheet.rounds)
    row = [0] * at.ROW
    row[MARKS] = [at.FULL] * at.SLOTS
    row[at.BANKED] = running_score(sheet).made + STAR_POINTS[sheet.stars]
    for slot, held in enumerate(sheet.cards):
        row[at.CARDS + slot] = places[held.card.id]
        row[at.MARKS + slot] = sum(1 << square for square in held.marks)
        row[at.BANKED] += CARD_POINTS[round_] if held.complete else 0
    row[at.LIGHTNING], row[at.MOONS], row[at.STARS] = sheet.lightning, sheet.moons, sheet.stars
    row[at.ROUND], row[at.PLAYED] = round_, sheet.played if sheet.drafted else at.DRAFTING
    for bonus in sheet.waiting:
        row[at.WAITING + at.BONUSES.index(bonus)] += 1
    row[UNSEEN] = [COPIES_OF_A_NUMBER - numbers[: sheet.played].count(n) for n in NUMBERS]
    return row


def waits(rows: Ints) -> NDArray[np.bool_]:
    return np.asarray(rows[:, WAITING].any(axis=1))


def leftover_points(rows: Ints) -> Ints:
    return np.asarray(((9 - at.FREE[rows[:, MARKS]]) % 9).sum(axis=1) // 2)


def free_squares(rows: Ints, cards: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """The row, slot, square and number of every free square, in the order of the rows."""
    row, slot, square = np.nonzero(at.IS_FREE[rows[:, MARKS]])
    return row, slot, square, cards[rows[row, at.CARDS + slot], square]


def after_number(
    rows: Ints, cards: Ints, called: Ints, *, likely: bool = False
) -> tuple[Ints, Ints]:
    """Every way to play each row's number: the new rows, and the row that each came from.

    `likely` leaves out dear marks that finish no line: half of all marks, and hardly ever the best.
    """
    rows = rows.copy()
    rows[:, at.PLAYED] += 1
    rows[np.arange(len(rows)), at.UNSEEN + called] -= 1
    row, slot, square, number = free_squares(rows, cards)
    cost = _COST[called[row], number]
    skippers = np.flatnonzero(np.bincount(row[cost == 0], minlength=len(rows)) == 0)
    legal = cost <= rows[row, at.LIGHTNING]
    if likely:
        cheap = cost <= 1 + (rows[row, at.ROUND] == ROUNDS - 1)
        legal &= cheap | _ENDS_A_LINE[rows[row, at.MARKS + slot], square]
    marked = rows[row[legal]]
    marked[:, at.LIGHTNING] -= cost[legal]
    _cross(marked, cards, slot[legal], square[legal])
    after = np.concatenate([marked, rows[skippers]])
    _close_played_rounds(after)
    return after, np.concatenate([row[legal], skippers])


def after_bonus(rows: Ints, cards: Ints) -> tuple[Ints, Ints]:
    """Every square that a waiting bonus could mark. A ? is used only where no number fits."""
    row, slot, square, number = free_squares(rows, cards)
    used = at.WAITING + np.where(rows[row, at.WAITING + number], number, at.ANY)
    legal = rows[row, used] > 0
    after = rows[row[legal]]
    after[np.arange(len(after)), used[legal]] -= 1
    _cross(after, cards, slot[legal], square[legal])
    _close_played_rounds(after)
    return after, row[legal]


def _cross(rows: Ints, cards: Ints, slot: Ints, square: Ints) -> None:
    each = np.arange(len(rows))
    marks = rows[each, at.MARKS + slot] | 1 << square
    rows[each, at.MARKS + slot] = marks
    card = rows[each, at.CARDS + slot]
    rows[:, at.BANKED] -= _STAR_POINTS[rows[:, at.STARS]]
    for line in at.ROW_OF[square], at.COLUMN_OF[square]:
        rows += _PAYS[np.where(at.MISSING[marks, line], at.BLANK, cards[card, 9 + line])]
    rows[:, at.STARS] = np.minimum(rows[:, at.STARS], STARS_A_ROUND)
    rows[:, at.BANKED] += _STAR_POINTS[rows[:, at.STARS]]
    rows[:, at.BANKED] += (marks == at.FULL) * _CARD_POINTS[rows[:, at.ROUND]]
    waiting = np.flatnonzero(waits(rows))
    row, _, _, number = free_squares(rows[waiting], cards)
    fits = np.zeros((len(waiting), at.ANY + 1), np.int64)
    fits[row, number] = fits[row, at.ANY] = 1
    rows[waiting, WAITING] *= fits


def _close_played_rounds(rows: Ints) -> None:
    over = np.flatnonzero((rows[:, at.PLAYED] == NUMBERS_A_ROUND) & ~waits(rows))
    rows[over, at.ROUND] += 1
    rows[over, at.PLAYED] = at.DRAFTING
    rows[over, at.STARS] = 0
    rows[over, UNSEEN] = COPIES_OF_A_NUMBER
