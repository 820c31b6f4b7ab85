"""What each count of moons is likely to score, alone or against these opponents."""

from math import ceil, comb
from typing import Final

import numpy as np

from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Floats, card_table
from game.lucky_box.coach.network import forecast
from game.lucky_box.coach.positions import rows_of
from game.lucky_box.coach.sight import Sight
from game.lucky_box.scoring import MOON_PRIZE, SOLO_MOON_POINTS
from game.lucky_box.sheet import Sheet

SOLO_TABLE: Final = np.array(SOLO_MOON_POINTS, np.float32).take(range(at.MOON_TABLE), mode="clip")
# The moons still to come are taken as tries that each succeed about this often.
_HIT_RATE: Final = 0.4


def moon_table(sight: Sight, *, to_win: bool = False) -> Floats:
    """`to_win` also counts what the player's moons take from the average opponent."""
    if not sight.opponents:
        return SOLO_TABLE
    cards = [held.card for sheet in sight.opponents for held in sheet.cards]
    rows = rows_of(sight.opponents, sight.numbers, cards)
    # As if each went after moons as the expert does alone.
    foreseen = forecast(rows, card_table(cards), SOLO_TABLE).moons.tolist()
    odds = np.array(list(map(_final_moons, sight.opponents, foreseen)))
    at_most = odds.cumsum(axis=1)
    most = _hold(odds, at_most, to_win)
    rivals = [not (sight.sheet.spared or sheet.spared) for sheet in sight.opponents]
    if sum(rivals) < 2:
        return np.asarray(MOON_PRIZE * most, np.float32)
    # Having the fewest is having the most, counted from the other end.
    fewest = _hold(odds[rivals, ::-1], (1 - at_most + odds)[rivals, ::-1], to_win)[::-1]
    return np.asarray(MOON_PRIZE * (most - fewest), np.float32)


def _hold(odds: Floats, at_most: Floats, to_win: bool) -> Floats:
    """By the player's count: the chance of the most, less the average opponent's if `to_win`."""
    chance = at_most.prod(axis=0)
    if to_win:
        rest = [np.delete(at_most, rival, axis=0).prod(axis=0) for rival in range(len(odds))]
        chance -= (odds * np.array(rest)).mean(axis=0)[::-1].cumsum()[::-1]
    return np.asarray(chance)


def _final_moons(sheet: Sheet, foreseen: float) -> Floats:
    """The chance of each count."""
    more = foreseen - sheet.moons
    tries = min(max(ceil(more / _HIT_RATE), 0), at.MOON_TABLE - 1 - sheet.moons)
    hit = more / tries if tries else 0
    odds = np.zeros(at.MOON_TABLE, np.float32)
    for hits in range(tries + 1):
        odds[sheet.moons + hits] = comb(tries, hits) * hit**hits * (1 - hit) ** (tries - hits)
    return odds
