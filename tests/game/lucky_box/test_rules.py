import pytest
from msgspec.structs import replace

from game.core.errors import TableFault
from game.core.players import Leave
from game.lucky_box.cards import Bonus
from game.lucky_box.events import BonusMark, Keep, Mark, Numbers, Offer, Skip
from game.lucky_box.faults import Fault
from game.lucky_box.rules import apply
from game.lucky_box.sheet import RoundTally
from tests.game.lucky_box.moments import card, held, sheet
from tests.game.table import lucky_box, refused

ONE_TO_NINE = Numbers(tuple(range(1, 10)))


def offer(seat, *ids, **printed):
    return Offer(seat, tuple(card(card_id, **printed) for card_id in ids))


def drafted(players, **printed):
    """Seat 0 holds cards 1 to 3, seat 1 holds 11 to 13, and so on."""
    match = lucky_box(players)
    for seat in range(players):
        ids = [10 * seat + place for place in range(1, 6)]
        match.play(offer(seat, *ids, **printed))
        match.play(Keep(seat, tuple(ids[:3])))
    return match


def in_a_round(players, **printed):
    match = drafted(players, **printed)
    match.play(ONE_TO_NINE)
    return match


def fill_first_card(match, seat):
    for square in range(9):
        match.play(Mark(seat, 10 * seat + 1, square))
    return match.state


def at_the_end(*sheets, gone=()):
    start = lucky_box(len(sheets)).state
    seating = replace(start.seating, gone=frozenset(gone))
    return replace(start, seating=seating, sheets=sheets, round=4)


def test_a_player_starts_with_four_lightning_and_three_cards_of_five():
    state = drafted(1).state
    assert (state.sheets[0].lightning, state.sheets[0].card_ids) == (4, {1, 2, 3})
    assert state.discards == {4, 5}


@pytest.mark.parametrize(
    ("event", "fault"),
    [
        (offer(0, 6, 7, 8, 9, 10), Fault.ALREADY_OFFERED),
        (offer(1, 6, 7, 8), Fault.WRONG_CARD_COUNT),
        (offer(1, 5, 6, 7, 8, 9), Fault.CARD_IN_PLAY),
        (offer(1, 6, 6, 7, 8, 9), Fault.CARD_IN_PLAY),
        (offer(2, 6, 7, 8, 9, 10), TableFault.NO_SUCH_PLAYER),
        (Keep(0, (1, 2)), Fault.WRONG_CARD_COUNT),
        (Keep(0, (1, 2, 6)), Fault.NOT_ON_OFFER),
        (Keep(0, (1, 2, 2)), Fault.NOT_ON_OFFER),
        (Keep(1, (1, 2, 3)), Fault.NOT_ON_OFFER),
        (ONE_TO_NINE, Fault.STILL_DRAFTING),
        (Skip(0), Fault.NO_NUMBER),
        (Mark(0, 1, 0), Fault.NO_NUMBER),
    ],
)
def test_a_draft_refuses(event, fault):
    match = lucky_box(2)
    match.play(offer(0, 1, 2, 3, 4, 5))
    with refused(fault):
        match.play(event)


def test_a_discard_may_be_offered_again_but_a_kept_card_may_not():
    match = lucky_box(2)
    match.play(offer(0, 1, 2, 3, 4, 5))
    match.play(Keep(0, (1, 2, 3)))
    with refused(Fault.CARD_IN_PLAY):
        match.play(offer(1, 3, 6, 7, 8, 9))
    with refused(Fault.ALREADY_OFFERED):
        match.play(offer(0, 6, 7, 8, 9, 10))
    assert match.play(offer(1, 4, 5, 6, 7, 8)).sheets[1].card_ids == {4, 5, 6, 7, 8}


def test_a_number_comes_twice_at_most():
    match = drafted(1)
    with refused(Fault.NUMBER_DEALT_THRICE):
        match.play(Numbers((1, 1, 1, 2, 3, 4, 5, 6, 7)))
    assert match.play(Numbers((9, 9, 1, 1, 2, 2, 3, 3, 4))).called(0) == 9


def test_no_cards_or_new_numbers_come_during_a_round():
    match = in_a_round(1)
    with refused(Fault.NUMBERS_ALREADY_DEALT):
        match.play(ONE_TO_NINE)
    with refused(Fault.NOT_DRAFTING):
        match.play(offer(0, 6, 7, 8, 9, 10))


def test_one_player_may_play_all_nine_numbers_before_the_next_starts():
    match = in_a_round(2)
    state = fill_first_card(match, 0)
    assert (state.round, state.scores, state.called(1)) == (0, (0, 0), 1)
    with refused(Fault.NO_NUMBER):
        match.play(Skip(0))
    state = fill_first_card(match, 1)
    assert (state.round, state.scores, state.numbers) == (1, (15, 15), ())


def test_a_complete_card_is_discarded_but_can_still_be_shown():
    state = fill_first_card(in_a_round(1), 0)
    assert (state.sheets[0].card_ids, state.discards) == ({2, 3}, {1, 4, 5})
    assert state.unwiped[0].held(1).complete


def test_the_round_waits_for_the_bonus_of_the_ninth_number():
    match = in_a_round(1, rows=("", "", "?"))
    assert fill_first_card(match, 0).round == 0
    state = match.play(BonusMark(0, Bonus.ANY, 2, 4))
    assert (state.round, state.sheets[0].held(2).marks) == (1, {4})


def test_between_rounds_a_player_keeps_one_card_of_three():
    match = in_a_round(1)
    fill_first_card(match, 0)
    with refused(Fault.WRONG_CARD_COUNT):
        match.play(offer(0, 6, 7, 8, 9, 10))
    match.play(offer(0, 6, 7, 8))
    assert match.play(Keep(0, (7,))).sheets[0].card_ids == {2, 3, 7}


def test_leftover_marks_and_moons_count_only_after_the_fourth_round():
    last = sheet(held((0, 1, 2)), moons=6, played=8, rounds=(RoundTally(0, 1),) * 3)
    state = replace(at_the_end(last), round=3, numbers=ONE_TO_NINE.values)
    assert (state.scores, state.winners) == ((3,), ())
    state = apply(state, Mark(0, 1, 8))
    assert (state.finished, state.scores, state.winners) == (True, (3 + 2 + 10,), (0,))


def test_a_tie_goes_to_the_most_moons():
    state = at_the_end(sheet(held(range(6)), held(range(6), card_id=2)), sheet(moons=1))
    assert (state.scores, state.winners) == ((6, 6), (1,))


def test_a_tie_on_points_and_moons_is_a_shared_win():
    assert at_the_end(sheet(moons=2), sheet(), sheet(moons=2)).winners == (0, 2)


def test_a_leavers_cards_are_discarded_and_they_play_no_more():
    match = in_a_round(2)
    assert match.play(Leave(1)).discards >= {11, 12, 13}
    with refused(TableFault.PLAYER_HAS_LEFT):
        match.play(Mark(1, 11, 0))


def test_the_round_ends_when_the_only_player_still_marking_leaves():
    match = in_a_round(2)
    fill_first_card(match, 0)
    state = match.play(Leave(1))
    assert (state.round, state.scores) == (1, (15, 0))


def test_the_draft_does_not_wait_for_a_leaver_whose_finished_rounds_still_count():
    match = in_a_round(2)
    for seat in (0, 1):
        fill_first_card(match, seat)
    for event in (offer(0, 6, 7, 8), offer(1, 16, 17, 18), Keep(0, (6,)), Leave(1), ONE_TO_NINE):
        match.play(event)
    assert (match.state.called(0), match.state.scores) == (1, (15, 15))


@pytest.mark.parametrize(
    ("gone", "scores", "winners"), [([0], (30, 6, 0), (1,)), ([0, 1], (30, 0, -2), (2,))]
)
def test_moons_are_scored_among_those_who_finish_and_a_leaver_cannot_win(gone, scores, winners):
    leader = sheet(moons=9, rounds=(RoundTally(2, 0),))
    state = at_the_end(leader, sheet(moons=2), sheet(moons=1), gone=gone)
    assert (state.scores, state.winners) == (scores, winners)
