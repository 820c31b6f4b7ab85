"""Any seat sends any intent at any time. The game still ends, replays, and keeps its secrets."""

import random
from functools import partial

import pytest

from game.catalogue import GAMES
from game.core import record
from game.core.players import Helps, Player
from game.host import intents
from game.host.effects import Finished, Refused
from game.lucky_box.events import Numbers
from game.lucky_box.host.paces import Pace
from game.word_dice.events import Roll
from tests.game.lucky_box import any_intent as lucky_box
from tests.game.word_dice import any_all_play as all_play
from tests.game.word_dice import any_intent as word_dice

TABLES = {
    "word-dice": (word_dice, word_dice.new_host),
    "all-play": (all_play, all_play.new_host),
    **{pace.value: (lucky_box, partial(lucky_box.new_host, pace=pace)) for pace in Pace},
}
MOST_INTENTS = 20_000


def shared_intent(rng):
    name = rng.choice(["Ola", " ola ", "", "x" * 99, "Żaneta", "Minh", "Ewa", "Staś"])
    helps = Helps(rng.randrange(3), *(rng.random() < 0.3 for _ in range(3)))
    rare = [
        intents.LeaveTable(),
        intents.HandToBot("easy"),
        intents.StepOut(),
        intents.JoinTable(Player(name, token=rng.choice([None, 0, 1]))),
        intents.StopWaiting(name),
        intents.FinishEarly(rng.random() < 0.3),
        intents.SetHelps(helps, rng.choice([None, "vi"])),
        *[intents.TakeSeatAgain()] * 3,
    ] * (rng.random() < 0.3)
    common = [intents.Pause(), intents.Resume(), intents.Tick(), intents.SkipAhead()]
    return rng.choice(
        [*common, *rare, intents.NoteHint(), intents.ChangeName(name), intents.ShowMove(3)]
    )


def next_intent(game, host, rng):
    if host.paused and rng.random() < 0.5:
        return None, intents.TakeTurnBack() if rng.random() < 0.1 else intents.Resume()
    if host.wake_at is not None and rng.random() < 0.1:
        return None, intents.Tick()
    if rng.random() < 0.45:
        return game.sensible(host, rng)
    seat = rng.choice([None, -1, 99, *range(len(host.state.scores)), host.active])
    return seat, shared_intent(rng) if rng.random() < 0.15 else game.any_intent(host, rng)


def check_luck(host, luck):
    """A throw or a round's numbers that are played again are the same again."""
    drawn = (event for event in host.match.events if isinstance(event, Roll | Numbers))
    for count, event in enumerate(drawn):
        assert luck.setdefault(count, event) == event


@pytest.mark.parametrize("players", [1, 2, 3, 5])
@pytest.mark.parametrize("name", TABLES)
@pytest.mark.slow
def test_random_intents_from_any_seat_break_nothing(name, players, seed="SEED-7Q2F"):
    (game, new_host), rng, now = TABLES[name], random.Random(f"{name} {players} {seed}"), 0
    host, effects, luck = new_host(players, seed), [], {}
    for count in range(MOST_INTENTS):
        if Finished() in effects:
            break
        now += rng.choice([0, 0.1, 0.5, 1.5])
        before = list(host.match.events), host.to_store()
        effects = host.act(*next_intent(game, host, rng), now)
        if all(isinstance(effect, Refused) for effect in effects):
            assert (list(host.match.events), host.to_store()) == before
        elif not host.over:
            game.check_secrets(host)
            check_luck(host, luck)
            if count % 50 == 0:
                stored = host.to_store()
                again = type(host)(record.decode(record.encode(host.match), GAMES), stored=stored)
                assert again.resumed and again.snapshot() == host.snapshot()
                assert (again.latecomers, again.finishing) == (host.latecomers, host.finishing)
    assert host.over and host.state.finished
    assert record.decode(record.encode(host.match), GAMES).state == host.state
