"""Lucky Box: joining, stepping out and taking a turn back, with no window."""

import json

import pytest

from game.catalogue import GAMES
from game.code import code_for
from game.core import record
from game.core.errors import TableFault
from game.core.players import LEVELS, Join, Leave, NameFault, Player, TakenBack, TakeOver
from game.host.intents import (
    JoinTable,
    LeaveTable,
    Pause,
    Resume,
    StepOut,
    StopWaiting,
    TakeSeatAgain,
    TakeTurnBack,
)
from game.host.taking_back import TurnBack
from game.lucky_box.coach.advice import advise
from game.lucky_box.coach.bots import choose
from game.lucky_box.coach.review import review
from game.lucky_box.dealer import deal
from game.lucky_box.deck import standard_deck
from game.lucky_box.events import Offer
from game.lucky_box.faults import Fault
from game.lucky_box.host.host import LuckyBoxHost
from game.lucky_box.host.intents import Erase, GoOn, Pick, ReachForLightning, Touch
from game.lucky_box.host.paces import Pace, Phase
from game.lucky_box.host.views import Doing
from tests.game import table
from tests.game.lucky_box.test_host import Evening
from tests.game.random_play import played

OLA = Player("Ola")
NINE = "123456789"
PACES = [{}, {"together": True}, {"round_by_round": True}]


def play_until(evening, enough):
    for _ in range(2000):
        if enough(evening.table):
            return
        seat = (evening.table.waiting_for or [None])[0]
        hand = None if seat is None else evening.hand(seat)
        if hand and hand.doing is Doing.PICKING:
            evening.act(seat, Pick(hand.sheet.offer[len(hand.picked)].id))
        else:
            evening.act(seat, Touch(hand.lit[0][0]) if hand and hand.lit else GoOn())
    raise AssertionError("it never came to that")


def take_back(evening):
    evening.act(None, Pause())
    turn = evening.table.turn_back
    evening.act(None, TakeTurnBack(), Resume())
    return turn


def offered(match):
    while isinstance(offer := deal(match.state, standard_deck(), match.seed), Offer):
        match.play(offer)
    return match.state.cards_in_play


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("pace", PACES)
def test_a_latecomer_waits_for_the_draft_and_keeps_three_cards_of_five(pace, players):
    evening = Evening(NINE, players, **pace)
    evening.act(None, JoinTable(OLA))
    assert [each.name for each in evening.table.latecomers] == ["Ola"]
    play_until(evening, lambda view: view.phase is Phase.DRAFT)
    hers = evening.host.view(players)
    assert (hers.latecomers, hers.cards_kept, evening.host.view(0).cards_kept) == ((), 3, 1)
    assert (len(hers.hand.sheet.offer), hers.hand.sheet.lightning) == (5, 4)
    assert hers.hand.score.total == min(evening.host.state.scores[:players]) > 0
    assert (hers.pace is Pace.NUMBER_BY_NUMBER) == (not pace)
    play_until(evening, lambda view: view.phase is Phase.OVER)
    data = record.encode(evening.host.match)
    assert record.decode(data, GAMES).state == evening.host.state
    assert json.loads(data)["format"] == 3 and code_for(evening.host.match) is None
    assert len(evening.host.state.sheets[players].rounds) == 4


@pytest.mark.parametrize("level", LEVELS)
def test_computers_and_hints_pick_three_cards_for_a_latecomer_in_the_last_draft(level):
    evening = Evening(NINE, 1, together=True)
    play_until(evening, lambda view: view.round == 3)
    evening.act(None, JoinTable(OLA))
    sight = evening.host.view(1).sight
    assert len(advise(sight).move.cards) == 3
    assert len(evening.host.match.play(choose(sight, level)).sheets[1].cards) == 3
    assert len(choose(evening.host.view(0).sight, level).cards) == 1


@pytest.mark.slow
def test_the_coach_blames_nobody_for_a_stand_ins_moves():
    match = table.lucky_box(1)
    own = review(played(match, "1"), 0)
    moves = list(match.events)
    match.rewind(0)
    for event in (TakeOver(0, "easy"), *moves):
        match.play(event)
    assert own.mistakes and not review(match, 0).mistakes


def test_the_rounds_last_mark_can_be_erased_while_a_latecomer_waits():
    evening = Evening(NINE, together=True)
    evening.all_mark(*range(8))
    evening.act(None, JoinTable(OLA))
    evening.mark(0, 8), evening.mark(1, 8)
    evening.act(1, Erase())
    assert len(evening.table.hands) == 2 and evening.table.latecomers


def test_those_who_wait_are_there_after_a_restart_and_can_change_their_minds():
    evening = Evening(NINE)
    evening.act(None, JoinTable(OLA), JoinTable(Player("Minh")), StopWaiting("ola"))
    again = LuckyBoxHost(evening.host.match, stored=evening.host.to_store())
    assert again.resumed and [each.name for each in again.latecomers] == ["Minh"]


def test_after_the_last_draft_a_latecomer_waits_for_the_next_game():
    evening = Evening(NINE, 1)
    play_until(evening, lambda view: view.round == 3)
    assert not evening.table.too_late_to_join
    play_until(evening, lambda view: view.phase is Phase.TURN)
    evening.act(None, JoinTable(OLA))
    assert evening.table.too_late_to_join
    play_until(evening, lambda view: view.phase is Phase.OVER)
    assert len(evening.host.state.sheets) == len(evening.host.latecomers) == 1


def test_a_latecomer_needs_a_name_of_their_own_and_a_free_seat():
    evening = Evening(NINE, 10)
    evening.act(None, JoinTable(Player("  Ola ", token=0)))
    assert evening.table.latecomers == (Player("Ola", token=10),)
    for name, fault in [("OLA", "REPEATED"), ("seat 1", "REPEATED"), (" ", "EMPTY")]:
        assert evening.act(None, JoinTable(Player(name)))[0].reason is NameFault[fault]
    evening.act(None, JoinTable(Player("Minh")))
    assert evening.act(None, JoinTable(Player("Ewa")))[0].reason is TableFault.TABLE_FULL


def test_a_thirteenth_seat_gets_the_token_of_one_who_left():
    evening = Evening(players=12)
    evening.act(4, LeaveTable())
    evening.act(None, JoinTable(OLA))
    assert list(evening.table.tokens) == [*range(12), 4]


def test_a_seventh_player_brings_the_second_deck_but_a_replacement_does_not():
    grown, same = table.lucky_box(6), table.lucky_box(6)
    same.play(Leave(0))
    for match in (grown, same):
        match.play(Join(OLA))
    assert max(offered(same)) <= 60 < max(offered(grown))


def test_nobody_joins_in_mid_round_or_when_the_familys_deck_would_run_out():
    with table.refused(Fault.NOT_DRAFTING):
        Evening(NINE).host.match.play(Join(OLA))
    evening = Evening(deck=standard_deck()[:23])
    assert evening.table.free_seats == 0
    with table.refused(Fault.DECK_TOO_SMALL):
        evening.host.match.play(Join(OLA))


def test_moons_are_scored_among_all_who_finish():
    match = table.lucky_box(1)
    match.play(Join(OLA)), match.play(Join(Player("Minh")))
    state = played(match, "1").state
    moons = [sheet.moons for sheet in state.sheets]
    assert [state.score(seat).moons for seat in range(3)] == [
        6 * (own == max(moons)) - 6 * (own == min(moons)) for own in moons
    ]


def test_a_computer_minds_the_cards_until_their_owner_is_back():
    evening = Evening(NINE, together=True)
    evening.act(1, StepOut())
    seating = evening.table.seating
    assert (seating.minded, seating.players[1].bot, seating.owner(1).bot) == ({1}, "medium", None)
    assert json.loads(record.encode(evening.host.match))["format"] == 1
    evening.act(1, TakeSeatAgain())
    assert evening.table.people == [0, 1] and not evening.table.seating.minded


def test_round_by_round_the_seat_is_taken_again_behind_the_cover():
    evening = Evening(NINE, round_by_round=True)
    evening.act(0, StepOut(), GoOn())
    evening.act(0, TakeSeatAgain())
    assert evening.table.phase is Phase.COVER


def test_together_the_last_number_comes_back_with_its_marks_to_erase():
    evening = Evening(NINE, together=True)
    evening.all_mark(0, 1)
    evening.mark(0, 2)
    assert take_back(evening) == TurnBack(None, seen=True)
    assert evening.table.revealed == (1, 2) and evening.host.state.seating.amended
    assert [evening.hand(seat).sheet.cards[0].marks for seat in (0, 1)] == [{0, 1}, {0, 1}]
    evening.act(1, Erase())
    evening.mark(1, 1, card=2)
    evening.act(None, GoOn())
    assert evening.table.revealed == (1, 2, 3)
    assert TakenBack(None, seen=True) in evening.host.match.events


def test_number_by_number_only_a_new_number_costs_the_record():
    evening = Evening(NINE)
    evening.turns(0, 0), evening.turns(1, 0), evening.turns(0, 1)
    assert take_back(evening) == TurnBack(0, seen=False)
    assert (evening.table.active, evening.hand(0).doing) == (0, Doing.MARKING)
    assert not evening.host.state.seating.amended
    assert take_back(evening) == TurnBack(1, seen=True)
    assert (evening.table.active, evening.table.revealed) == (1, (1,))
    assert evening.host.state.seating.amended


def test_round_by_round_a_turn_comes_back_behind_the_cover():
    evening = Evening(NINE, round_by_round=True)
    evening.act(None, GoOn())
    evening.turns(0, *range(9))
    play_until(evening, lambda view: view.active == 1)
    assert take_back(evening) == TurnBack(0, seen=False)
    assert (evening.table.phase, evening.table.active) == (Phase.COVER, 0)
    evening.act(None, GoOn())
    assert (len(evening.host.view(0).revealed), evening.hand(0).doing) == (9, Doing.MARKING)


@pytest.mark.parametrize("pace", PACES)
def test_going_back_over_a_draft_deals_the_same_cards_and_numbers(pace):
    evening = Evening(**pace)
    play_until(evening, lambda view: view.round == 1 and view.phase is Phase.TURN)
    first = list(evening.host.match.events)
    while evening.table.round == 1:
        assert take_back(evening)
    assert evening.host.state.seating.seen_ahead
    play_until(evening, lambda view: view.round == 1 and view.phase is Phase.TURN)
    assert [e for e in evening.host.match.events if not isinstance(e, TakenBack)] == first


def test_a_computers_turn_goes_back_with_the_persons_before_it():
    evening = Evening(NINE, [OLA, Player("Robot", "easy")])
    evening.turns(0, 0)
    evening.mark(1, 0), evening.act(1, GoOn())
    assert take_back(evening) == TurnBack(0, seen=True)
    assert evening.table.revealed == (1,) and not evening.host.state.sheets[1].played


def test_a_number_at_which_nothing_fitted_is_passed_over():
    evening = Evening("113456789", 1, ["155555555"])
    evening.turns(0, 0)
    evening.act(0, ReachForLightning())
    evening.turns(0, 1)
    evening.act(None, GoOn())
    assert evening.table.revealed == (1, 1, 3, 4)
    take_back(evening)
    assert evening.table.revealed == (1, 1)


def test_nothing_is_taken_back_unpaused_or_past_a_leaving():
    evening = Evening(NINE, 3, together=True)
    evening.all_mark(0)
    assert not evening.act(None, TakeTurnBack())
    evening.mark(0, 1)
    evening.act(2, LeaveTable())
    assert take_back(evening) is None and evening.table.revealed == (1, 2)
