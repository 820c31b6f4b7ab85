"""TD(λ) with Adam: play a batch of games, learn from their positions in a shuffled order."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.lucky_box.coach import layout as at
from game.lucky_box.coach.layout import Floats, Ints, card_table
from game.lucky_box.coach.network import Layers
from game.lucky_box.deck import standard_deck
from resources.recipes.evaluator.deals import practice_deal
from resources.recipes.evaluator.fast_network import (
    Work,
    add_gradient,
    foresee,
    new_layers,
    new_work,
)
from resources.recipes.evaluator.jit import compiled
from resources.recipes.evaluator.self_play import LONGEST_GAME, Game, new_game, play_game

GAMES_A_BATCH = 16
POSITIONS_A_STEP = 256
FIRST_RATE = 1e-3
LAST_RATE = 1e-5
# The forecast of moons only serves to size up opponents, so it gets little of the network.
MOON_WEIGHT = 0.02
_FIRST_SPREADS = (0.02, 0.02, 0.15, 0.15, 0.1)


class Lessons(NamedTuple):
    """Each indexed by game first."""

    cards: Ints
    moon_tables: Floats
    positions: Ints
    targets: Floats


class Progress(NamedTuple):
    games: int
    net: Layers
    # Of this batch, careless games and odd decks included.
    mean_score: float


def train(
    games: int,
    seed: int,
    batch: int = GAMES_A_BATCH,
    first_rate: float = FIRST_RATE,
    resumed: Layers | None = None,
) -> Iterator[Progress]:
    random = np.random.default_rng(seed)
    (weights, net), (slopes, slope) = new_layers(), new_layers()
    for layer, spread in zip(net, _FIRST_SPREADS, strict=True):
        layer[:] = random.normal(0, spread, layer.shape)
    net.card[0] = net.sheet[0] = 0
    if resumed:
        weights[:] = np.concatenate([layer.ravel() for layer in resumed])
    momentum, energy = np.zeros_like(weights), np.ones_like(weights)
    deck, work = card_table(standard_deck()), new_work()
    start, target, best, moves = new_game()
    positions, targets = np.array([start] * batch), np.array([target] * batch)
    for played in range(0, games, batch):
        deals = [practice_deal(deck, random) for _ in range(batch)]
        steps = np.array(
            [
                play_game(deal, net, work, Game(positions[game], targets[game], best, moves))
                for game, deal in enumerate(deals)
            ]
        )
        cards, tables = np.array([d.cards for d in deals]), np.array([d.moon_table for d in deals])
        lessons = Lessons(cards, tables, positions, targets)
        order = random.permutation(np.argwhere(np.arange(LONGEST_GAME) < steps[:, None]))
        rate = LAST_RATE + first_rate * (1 - played / games) ** 2
        for picks in np.array_split(order, len(order) // POSITIONS_A_STEP + 1):
            _study(lessons, np.ascontiguousarray(picks), net, work, slope)
            _adam(weights, slopes, momentum, energy, np.float32(rate))
        yield Progress(played + batch, net, float(targets[np.arange(batch), steps, 0].mean()))


@compiled
def _study(lessons: Lessons, picks: Ints, net: Layers, work: Work, slope: Layers) -> None:
    for pick in range(len(picks)):
        game, step = picks[pick, 0], picks[pick, 1]
        position, target = lessons.positions[game, step], lessons.targets[game, step]
        score, moons = foresee(position, lessons.cards[game], lessons.moon_tables[game], net, work)
        errors = (score - target[0]) / at.POINTS_A_UNIT, (moons - target[1]) * MOON_WEIGHT
        add_gradient(errors, net, work, slope)


@compiled
def _adam(
    weights: Floats, slopes: Floats, momentum: Floats, energy: Floats, rate: np.float32
) -> None:
    # `tiny` keeps unused weights' averages out of the slow denormal range, and `floor` keeps
    # a rare feature from leaping when it does turn up.
    tiny, floor = np.float32(1e-15), np.float32(0.02)
    for place in range(len(weights)):
        slope = slopes[place] + tiny
        momentum[place] += np.float32(0.1) * (slope - momentum[place])
        energy[place] += np.float32(0.002) * (slope * slope - energy[place])
        weights[place] -= rate * momentum[place] / (np.sqrt(energy[place]) + floor)
        slopes[place] = 0
