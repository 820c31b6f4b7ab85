"""The network on one position at a time, and its gradient."""

from typing import NamedTuple

import numpy as np

from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Floats, Ints
from game.lucky_box.coach.network import Layers
from resources.recipes.evaluator.fast_features import FOUND_SHAPE, SHEET, describe
from resources.recipes.evaluator.fast_rules import leftover_points
from resources.recipes.evaluator.jit import compiled

_POOLED = at.CARD_UNITS + at.MOONS_AHEAD
_ZERO = np.float32(0)
# Rows of `Work.units`, after one for each slot.
_POOL, _SHEET, _TOP, _OUT, _POOL_ERROR, _SHEET_ERROR, _TOP_ERROR = range(at.SLOTS, at.SLOTS + 7)


SHAPES = (
    (at.CARD_FEATURES, at.CARD_UNITS),
    (at.SHEET_FEATURES, at.SHEET_UNITS),
    (_POOLED, at.SHEET_UNITS),
    (at.SHEET_UNITS + 1, at.TOP_UNITS),
    (2, at.TOP_UNITS + 1),
)


class Work(NamedTuple):
    found: Ints
    units: Floats


def new_work() -> Work:
    return Work(np.zeros(FOUND_SHAPE, np.int64), np.zeros((_TOP_ERROR + 1, 64), np.float32))


def new_layers() -> tuple[Floats, Layers]:
    """Zeros, both as one flat array and as views of it."""
    ends = np.cumsum([rows * columns for rows, columns in SHAPES])
    flat = np.zeros(ends[-1], np.float32)
    parts = np.split(flat, ends[:-1])
    return flat, Layers(*(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)))


@compiled
def foresee(
    position: Ints, cards: Ints, moon_table: Floats, net: Layers, work: Work
) -> tuple[float, float]:
    """The expected final score and final count of moons."""
    moons = position[at.MOONS]
    points = float(position[at.BANKED] + moon_table[moons])
    if position[at.ROUND] == 4:
        return points + leftover_points(position), float(moons)
    found, units = work
    describe(position, cards, found)
    for unit in range(at.CARD_UNITS):
        units[_POOL, unit] = 0
    for slot in range(at.SLOTS):
        if found[slot, 0]:
            _sum_rows(net.card, found, slot, units, slot, at.CARD_UNITS)
            for unit in range(at.CARD_UNITS):
                units[_POOL, unit] += max(units[slot, unit], _ZERO)
    for ahead in range(at.MOONS_AHEAD):
        gain = moon_table[moons + ahead + 1] - moon_table[moons + ahead]
        units[_POOL, at.CARD_UNITS + ahead] = gain / at.MOON_POINTS_A_UNIT
    _sum_rows(net.sheet, found, SHEET, units, _SHEET, at.SHEET_UNITS)
    _feed(net.pool, units, _POOL, _POOLED, _SHEET, at.SHEET_UNITS)
    for unit in range(at.TOP_UNITS):
        units[_TOP, unit] = net.top[at.SHEET_UNITS, unit]
    _feed(net.top, units, _SHEET, at.SHEET_UNITS, _TOP, at.TOP_UNITS)
    for output in range(2):
        total = net.out[output, at.TOP_UNITS]
        for unit in range(at.TOP_UNITS):
            total += max(units[_TOP, unit], _ZERO) * net.out[output, unit]
        units[_OUT, output] = total
    return points + units[_OUT, 0] * at.POINTS_A_UNIT, float(moons + units[_OUT, 1])


@compiled
def add_gradient(errors: tuple[float, float], net: Layers, work: Work, slope: Layers) -> None:
    """Back-propagates the errors of the two outputs through the last `foresee`."""
    found, units = work
    for unit in range(at.TOP_UNITS):
        error = errors[0] * net.out[0, unit] + errors[1] * net.out[1, unit]
        units[_TOP_ERROR, unit] = error if units[_TOP, unit] > 0 else 0
        slope.top[at.SHEET_UNITS, unit] += units[_TOP_ERROR, unit]
    for output in range(2):
        slope.out[output, at.TOP_UNITS] += errors[output]
        for unit in range(at.TOP_UNITS):
            slope.out[output, unit] += errors[output] * max(units[_TOP, unit], _ZERO)
    _feed_back(net.top, slope.top, units, _SHEET, _SHEET_ERROR, _TOP_ERROR, at.SHEET_UNITS)
    _feed_back(net.pool, slope.pool, units, _POOL, _POOL_ERROR, _SHEET_ERROR, _POOLED)
    for place in range(found[SHEET, 0]):
        feature = found[SHEET, place + 1]
        for unit in range(at.SHEET_UNITS):
            slope.sheet[feature, unit] += units[_SHEET_ERROR, unit]
    for slot in range(at.SLOTS):
        for place in range(found[slot, 0]):
            feature = found[slot, place + 1]
            for unit in range(at.CARD_UNITS):
                slope.card[feature, unit] += units[_POOL_ERROR, unit] * (units[slot, unit] > 0)


@compiled
def _sum_rows(weights: Floats, found: Ints, row: int, units: Floats, to: int, width: int) -> None:
    for unit in range(width):
        units[to, unit] = 0
    for place in range(found[row, 0]):
        feature = found[row, place + 1]
        for unit in range(width):
            units[to, unit] += weights[feature, unit]


@compiled
def _feed(weights: Floats, units: Floats, source: int, inputs: int, to: int, width: int) -> None:
    for before in range(inputs):
        level = units[source, before]
        if level > 0:
            for unit in range(width):
                units[to, unit] += level * weights[before, unit]


@compiled
def _feed_back(
    weights: Floats, slope: Floats, units: Floats, source: int, to: int, errors: int, inputs: int
) -> None:
    for before in range(inputs):
        level, error = units[source, before], _ZERO
        if level > 0:
            for unit in range(weights.shape[1]):
                slope[before, unit] += level * units[errors, unit]
                error += weights[before, unit] * units[errors, unit]
        units[to, before] = error
