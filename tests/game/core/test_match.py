import weakref

import pytest

from game.core.errors import BadInput
from game.core.match import Match, Rules
from game.word_dice.events import NoWord, Roll
from game.word_dice.rules import Fault
from tests.game.table import lucky_box, refused, seated, word_dice

ROLL = Roll(tuple("KOSBATRE~*"))


@pytest.mark.parametrize(("table", "most"), [(word_dice, 10), (lucky_box, 12)])
def test_a_table_seats_from_one_player_to_the_games_limit(table, most):
    assert len(table(most).state.scores) == most
    for players in (0, most + 1):
        with pytest.raises(BadInput, match=f"1 to {most} players, not {players}"):
            table(players)


def test_a_refused_move_changes_nothing():
    match = word_dice()
    state = match.play(ROLL)
    with refused(Fault.ALREADY_THROWN):
        match.play(ROLL)
    assert (match.state, list(match.events)) == (state, [ROLL])


@pytest.mark.parametrize("index", [0, 1, 255, 256, 257, 600, 799, 800])
def test_a_long_game_can_be_taken_back_to_any_moment_and_played_on(index):
    match = word_dice()
    events = [ROLL, NoWord()] * 400
    states = [match.state, *map(match.play, events)]
    assert match.state_before(index) == states[index]
    match.rewind(index)
    assert (match.state, list(match.events)) == (states[index], events[:index])
    assert [match.play(event) for event in events[index:]] == states[index + 1 :]


def test_a_move_that_was_taken_back_leaves_no_trace():
    match = word_dice()
    match.play(ROLL)
    match.play(NoWord())
    match.rewind(0)
    other = match.play(Roll(tuple("AAAAAAAAAA")))
    assert match.state_before(1) == other
    with pytest.raises(IndexError):
        match.state_before(2)


def test_an_endless_game_does_not_hold_on_to_every_state():
    class State:
        pass

    rules = Rules("endless", 1, dict, int, lambda *_: State(), lambda *_: State())
    match = Match(rules, seated(1), {}, "seed")
    alive = weakref.WeakSet(map(match.play, range(10_000)))
    assert len(alive) < 500


def test_looking_back_through_a_long_game_replays_each_event_once():
    applied = []

    def apply(state, event):
        applied.append(event)
        return state + event

    match = Match(Rules("sum", 1, dict, int, lambda *_: 0, apply), seated(1), {}, "seed")
    states = [0, *map(match.play, range(1000))]
    applied.clear()
    assert [match.state_before(index) for index in range(0, 1000, 7)] == states[:1000:7]
    assert len(applied) == len(set(applied))
