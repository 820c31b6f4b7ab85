"""Practice deals, varied so that one network serves solo play, tables and other decks."""

import numpy as np

from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Floats, Ints
from game.lucky_box.coach.moons import SOLO_TABLE
from game.lucky_box.scoring import MOON_PRIZE
from resources.recipes.evaluator.self_play import CARDS_DEALT, LONGEST_GAME, Deal

TABLE_SHARE = 0.35
ODD_DECK_SHARE = 0.08
# Blind moves lead to the sort of position that a beginner asks the coach about.
CARELESS_SHARE = 0.25
BLIND_MOVES = 0.15

_COUNTS = np.arange(at.MOON_TABLE)
_NUMBER_DECKS = np.tile(np.arange(9), (4, 2))


def practice_deal(deck: Ints, random: np.random.Generator) -> Deal:
    at_table, odd, careless = random.random(3) < (TABLE_SHARE, ODD_DECK_SHARE, CARELESS_SHARE)
    cards = deck[random.permutation(len(deck))[:CARDS_DEALT]]
    if odd:
        cards[:, :9] = random.integers(9, size=(CARDS_DEALT, 9))
        cards[:, 9:] = random.choice(deck[:, 9:].ravel(), (CARDS_DEALT, 6))
    whims = np.full(LONGEST_GAME, -1, np.float32)
    if careless:
        blind = random.random(LONGEST_GAME) < BLIND_MOVES
        whims[blind] = random.random(LONGEST_GAME, np.float32)[blind]
    numbers = random.permuted(_NUMBER_DECKS, axis=1)
    return Deal(cards, numbers, _table_moons(random) if at_table else SOLO_TABLE, whims)


def _table_moons(random: np.random.Generator) -> Floats:
    """A step up for passing the leader and often one for leaving last place, sharp or blurred."""
    most, fewest, blur, stake = random.uniform((0, 0, 0.05, 0.8), (9, 1, 1.5, 2))
    steps = np.tanh((_COUNTS - most) / (2 * blur))
    if random.random() < 0.6:
        steps += np.tanh((_COUNTS - most * fewest) / (2 * blur))
        stake = min(stake, 1.2)
    table: Floats = (steps * stake * MOON_PRIZE / 2).astype(np.float32)
    return table
