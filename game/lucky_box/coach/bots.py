"""The computer players. The weaker two go wrong as people do, never by picking blindly."""

from typing import Final, NamedTuple

import numpy as np

from game.core.chance import Chance
from game.core.players import Level
from game.lucky_box.coach import layout as at
from game.lucky_box.coach.choices import Choice, choices, sheet_after
from game.lucky_box.coach.layout import Floats, Ints
from game.lucky_box.coach.positions import MARKS, WAITING
from game.lucky_box.coach.sight import Sight
from game.lucky_box.coach.weighing import best_move, set_out
from game.lucky_box.events import BonusMark, Mark
from game.lucky_box.sheet import Sheet, Spot


class Habits(NamedTuple):
    # How far a move is judged by where it leads, and not by what it pays at once: 0 to 1.
    foresight: float
    # How often, in a hundred moves.
    forgets_lightning: int
    overlooks_a_card: int


HABITS: Final[dict[Level, Habits]] = {
    "easy": Habits(foresight=0.0, forgets_lightning=88, overlooks_a_card=70),
    "medium": Habits(foresight=0.1, forgets_lightning=55, overlooks_a_card=55),
}


def choose(sight: Sight, level: Level) -> Choice:
    moves = choices(sight)
    if len(moves) == 1:
        return moves[0]
    if level == "expert":
        return best_move(sight)
    habits = HABITS[level]
    moves = noticed(sight, moves, habits)
    search, rows = set_out(sight, [sheet_after(sight, move) for move in moves])
    appeal = habits.foresight * search.glance(rows) + (1 - habits.foresight) * _at_once(rows)
    return moves[appeal.argmax()]


def noticed(sight: Sight, moves: list[Choice], habits: Habits) -> list[Choice]:
    """The moves that come to mind. A lapse never hides them all."""
    sheet, chance = sight.sheet, _whim(sight)
    if sight.called is not None and chance.below(100) < habits.forgets_lightning:
        prices = sheet.prices(sight.called)
        moves = [m for m in moves if not (isinstance(m, Mark) and prices[Spot(m.card, m.square)])]
    if len(cards := _unfinished(sheet)) > 1 and chance.below(100) < habits.overlooks_a_card:
        card = chance.choice(cards)
        moves = [m for m in moves if not isinstance(m, Mark | BonusMark) or m.card != card] or moves
    return moves


def _unfinished(sheet: Sheet) -> list[int]:
    return [held.card.id for held in sheet.cards if not held.complete]


def _whim(sight: Sight) -> Chance:
    """Drawn from what is in view, as the game's seed would be a look at the deal."""
    marks = [(held.card.id, sorted(held.marks)) for held in sight.sheet.cards]
    return Chance(f"{sight.round} {sight.numbers} {marks}", "a lapse")


def _at_once(rows: Ints) -> Floats:
    """What a beginner counts: points, tokens, and marks made or about to be."""
    marks = (9 - at.FREE[rows[:, MARKS]]).sum(axis=1) + rows[:, WAITING].sum(axis=1)
    tokens = rows[:, at.MOONS] + 0.4 * rows[:, at.LIGHTNING]
    return np.asarray(rows[:, at.BANKED] + marks + tokens)
