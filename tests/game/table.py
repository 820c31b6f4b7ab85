"""Short ways to set a table, for the tests of the model."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.core.errors import IllegalMove
from game.core.match import Match
from game.core.players import Player
from game.lucky_box import events as lucky_box_events
from game.lucky_box.rules import LUCKY_BOX
from game.word_dice import events as word_dice_events
from game.word_dice.rules import WORD_DICE

ROOT = Path(__file__).parents[2]
SEED = "K7F2-9QXA"


def cases(name):
    text = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()]


def seated(players):
    """Takes the players, or just how many."""
    if isinstance(players, int):
        return [Player(f"Seat {seat}") for seat in range(players)]
    return players


def word_dice(players=2, seed=SEED, **options):
    return Match(WORD_DICE, seated(players), word_dice_events.Options(**options), seed)


def lucky_box(players=2, seed=SEED, **options):
    return Match(LUCKY_BOX, seated(players), lucky_box_events.Options(**options), seed)


@contextmanager
def refused(reason):
    with pytest.raises(IllegalMove) as refusal:
        yield
    assert refusal.value.reason is reason
