"""What holds in every game of either kind, whatever the players do."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalogue import GAMES
from game.core.errors import TableFault
from game.core.players import Leave, Rename
from game.core.record import decode, encode
from game.lucky_box.events import Mark
from game.word_dice.events import NoWord
from tests.game.random_play import play_out, played
from tests.game.table import lucky_box, refused, word_dice

seeds = st.text("0123456789ABCDEF", min_size=1, max_size=8)
TABLES = {
    "word-dice": st.builds(
        word_dice,
        st.integers(1, 10),
        seeds,
        language=st.sampled_from(["pl", "en"]),
        target=st.integers(1, 120),
        finish_round=st.booleans(),
        shared_ogonek=st.booleans(),
        penalty=st.integers(0, 20),
    ),
    "lucky-box": st.builds(lucky_box, st.integers(1, 12), seeds, round_by_round=st.booleans()),
}
every_game = pytest.mark.parametrize("game", GAMES)
some = settings(max_examples=20)


@every_game
@some
@given(data=st.data(), choices=seeds)
def test_a_game_ends_and_the_best_of_those_who_stayed_win(game, data, choices):
    match = data.draw(TABLES[game])
    for before, _, _ in play_out(match, choices, comings_and_goings=True):
        assert before.winners == ()
    end = match.state
    assert len(end.scores) == len(match.players)
    assert set(end.winners) <= set(end.seating.present)
    best = max(end.scores[seat] for seat in end.seating.present)
    assert {end.scores[seat] for seat in end.winners} == {best}
    for event in (match.events[0], Rename(0, "Late"), Leave(0)):
        with refused(TableFault.GAME_OVER):
            match.play(event)


@every_game
@some
@given(data=st.data(), choices=seeds)
def test_a_record_replays_to_the_same_state_wherever_it_stops(game, data, choices):
    match = played(data.draw(TABLES[game]), choices, comings_and_goings=True)
    for stop in (len(match.events), data.draw(st.integers(0, len(match.events)))):
        match.rewind(stop)
        again = decode(encode(match), GAMES)
        assert (again.state, again.seed, again.events) == (match.state, match.seed, match.events)


@some
@given(TABLES["word-dice"], seeds)
def test_a_word_dice_score_is_the_sum_of_its_turns(match, choices):
    for before, event, after in play_out(match, choices, comings_and_goings=True):
        assert after.seat in after.seating.present
        if isinstance(event, NoWord):
            assert after.scores[before.seat] == before.scores[before.seat] - match.options.penalty
    end = match.state
    for seat, score in enumerate(end.scores):
        assert score == sum(turn.score.total for turn in end.turns_of(seat))
    assert end.scores[end.winners[0]] >= match.options.target


@some
@given(TABLES["lucky-box"], seeds)
def test_lucky_box_tokens_and_cards_stay_in_order(match, choices):
    for before, event, after in play_out(match, choices, comings_and_goings=True):
        held = [card for sheet in after.sheets for card in sheet.card_ids]
        assert len(held) == len(set(held))
        assert after.discards.isdisjoint(held)
        for seat, (was, now) in enumerate(zip(before.sheets, after.sheets, strict=True)):
            assert now.lightning >= 0
            assert 0 <= now.stars <= 3
            assert all(now.spots_for(bonus) for bonus in now.waiting)
            if seat in after.seating.present:
                assert now.moons >= was.moons
                pays = isinstance(event, Mark) and event.player == seat
                assert now.lightning >= was.lightning - (4 if pays else 0)
    assert all(len(match.state.sheets[seat].rounds) == 4 for seat in match.state.seating.present)
