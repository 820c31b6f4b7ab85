"""Moves compared by playing on from each many times, to check the coach's verdicts."""

from collections.abc import Sequence

import numpy as np

from game.lucky_box.coach import layout as at
from game.lucky_box.coach.choices import Choice, sheet_after
from game.lucky_box.coach.layout import Floats, card_table
from game.lucky_box.coach.moons import moon_table
from game.lucky_box.coach.network import trained_layers
from game.lucky_box.coach.positions import CARDS, UNSEEN, rows_of
from game.lucky_box.coach.sight import Sight
from game.lucky_box.deck import standard_deck
from resources.recipes.evaluator.fast_network import new_work
from resources.recipes.evaluator.self_play import (
    CARDS_DEALT,
    LONGEST_GAME,
    Deal,
    new_game,
    play_game,
)


def roll_out(sight: Sight, moves: Sequence[Choice], games: int, seed: int) -> Floats:
    """Real final scores, by game and move. In one game every move meets the same deal."""
    random = np.random.default_rng(seed)
    own = [*(held.card for held in sight.sheet.cards), *sight.sheet.offer]
    pile = card_table([card for card in standard_deck() if card not in own])
    starts = rows_of([sheet_after(sight, move) for move in moves], sight.numbers, own)
    starts[:, CARDS] += CARDS_DEALT
    cards = np.vstack([pile[:CARDS_DEALT], card_table(own)])
    deal = Deal(
        cards,
        np.tile(np.arange(9), (4, 2)),
        moon_table(sight),
        np.full(LONGEST_GAME, -1, np.float32),
    )
    to_come = np.repeat(np.arange(9), starts[0, UNSEEN])
    numbers = deal.numbers.copy()
    net, work, game = trained_layers(), new_work(), new_game()
    scores = np.zeros((games, len(moves)), np.float32)
    for played in range(games):
        cards[:CARDS_DEALT] = pile[random.permutation(len(pile))[:CARDS_DEALT]]
        random.permuted(numbers, axis=1, out=deal.numbers)
        if any(starts[:, at.PLAYED] < 9):
            deal.numbers[sight.round, -len(to_come) :] = random.permutation(to_come)
        for move, start in enumerate(starts):
            game.positions[0] = start
            scores[played, move] = game.targets[play_game(deal, net, work, game), 0]
    return scores
