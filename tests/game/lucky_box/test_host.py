"""The paces of Lucky Box, with no window."""

import msgspec
import pytest

from game.core import record
from game.core.players import Player
from game.host.effects import Refused
from game.host.intents import LeaveTable, Pause, Resume, SeatPhones, Tick
from game.lucky_box.cards import Bonus, Card
from game.lucky_box.events import Keep, Mark, Numbers, Offer, Skip
from game.lucky_box.faults import Fault
from game.lucky_box.host.host import NOTHING_FITS, STANDINGS, LuckyBoxHost
from game.lucky_box.host.intents import Erase, GoOn, Pass, Pick, ReachForLightning, TakeBack, Touch
from game.lucky_box.host.paces import Phase
from game.lucky_box.host.views import Doing
from game.lucky_box.sheet import Spot
from tests.game import table

ONES = "111111111"


def card(id_, squares="123456789", row=Bonus.BLANK):
    blanks = (Bonus.BLANK,) * 3
    return Card(id_, tuple(map(int, squares)), (row, *blanks[1:]), blanks)


class Evening:
    """Each intent comes a good second after the last. Seat 1 holds cards 10, 11 and 12."""

    def __init__(self, numbers=None, players=2, squares=(), row=Bonus.BLANK, **options):
        match = table.lucky_box(players, **options)
        for seat in range(len(match.players)) if numbers else ():
            faces = squares[seat] if seat < len(squares) else "123456789"
            match.play(Offer(seat, tuple(card(10 * seat + at, faces, row) for at in range(5))))
            match.play(Keep(seat, tuple(10 * seat + at for at in range(3))))
        if numbers:
            match.play(Numbers(tuple(map(int, numbers))))
        self.host, self.now = LuckyBoxHost(match), 0
        self.act(None, Resume())

    def act(self, seat, *intents):
        for intent in intents:
            self.now += 1.1
            if self.table.handing_over:
                self.host.act(None, Tick(), self.now)
            effects = self.host.act(seat, intent, self.now)
        return effects

    def mark(self, seat, square, card=0):
        return self.act(seat, Touch(Spot(10 * seat + card, square)))

    def all_mark(self, *squares):
        for square in squares:
            for seat in self.table.seating.present:
                self.mark(seat, square)
            self.act(None, GoOn())

    def turns(self, seat, *squares):
        for square in squares:
            self.mark(seat, square)
            self.act(None, GoOn())

    def hand(self, seat):
        return self.host.view(seat).hand

    @property
    def table(self):
        return self.host.view(None)

    @property
    def events(self):
        return list(self.host.match.events)


def test_together_anyone_marks_in_any_order_and_one_press_serves_the_table():
    evening = Evening("123456789", 3, together=True)
    for seat in (2, 0):
        evening.mark(seat, 0)
    assert evening.table.waiting_for == (1,) and not evening.act(None, GoOn())
    evening.mark(1, 0)
    evening.act(None, GoOn())
    assert evening.table.revealed == (1, 2) and evening.table.waiting_for == (0, 1, 2)


def test_a_seat_that_has_marked_can_neither_see_nor_play_the_next_number():
    evening = Evening("123456789", together=True)
    evening.mark(0, 0)
    assert evening.host.view(0).sight is None and evening.host.view(0).revealed == (1,)
    (refused,) = evening.mark(0, 1)
    assert refused.reason is Fault.NO_NUMBER


def test_erasing_my_mark_leaves_my_neighbours_chain_alone():
    evening = Evening("123456789", row=Bonus.FIVE, together=True)
    evening.all_mark(0, 1)
    for seat, square in ((0, 2), (1, 2), (0, 4), (1, 4)):
        evening.mark(seat, square)
    evening.mark(0, 2)
    assert evening.hand(0).doing is Doing.MARKING and evening.hand(0).chain == ()
    assert [link.number for link in evening.hand(1).chain] == [3, 5]


def test_nobody_marks_a_neighbours_card():
    evening = Evening("123456789", together=True)
    (refused,) = evening.act(0, Touch(Spot(10, 0)))
    assert refused == Refused(0, Touch(Spot(10, 0)), Fault.NOT_OWN_CARD)


def test_the_next_number_waits_for_a_player_who_could_use_lightning():
    evening = Evening("223344556", squares=[ONES], together=True)
    evening.mark(1, 1)
    assert evening.table.waiting_for == (0,) and evening.host.wake_at is None
    assert not evening.act(1, Pass()) and not evening.act(None, GoOn())
    evening.act(0, Pass())
    assert evening.table.may_go_on
    evening.act(0, Erase())
    assert evening.table.waiting_for == (0,) and Skip(0) not in evening.events


def test_lightning_lights_one_price_at_a_time_from_the_cheapest():
    evening, lit = Evening("511223344", squares=["134679999"], together=True), []
    for _ in range(4):
        hand = evening.hand(0)
        lit.append(({at for card, at in hand.prices if card == 0}, set(hand.prices.values())))
        evening.act(0, ReachForLightning())
    cheapest = {2, 3}, {1}
    assert lit == [cheapest, ({1, 4}, {2}), ({0, 5, 6, 7, 8}, {4}), cheapest]


def test_no_stray_touch_spends_four_lightning_even_where_nothing_is_cheaper():
    evening = Evening("511223344", squares=[ONES], together=True)
    (refused,) = evening.mark(0, 0)
    assert refused.reason is Fault.LIGHTNING_NOT_IN_HAND and evening.host.view(0).sight
    evening.act(0, ReachForLightning())
    evening.mark(0, 0)
    assert evening.hand(0).sheet.lightning == 0


@pytest.mark.parametrize("pace", [{"together": True}, {}, {"round_by_round": True}])
def test_a_round_with_no_full_card_ends_with_the_standings_for_all(pace):
    evening = Evening("112233445", **pace)
    while evening.table.phase is not Phase.WIPE:
        seat = evening.table.waiting_for[0] if evening.table.waiting_for else 0
        lit = evening.hand(seat).prices
        evening.act(*((seat, Touch(min(lit))) if lit else (None, GoOn())))
    assert evening.table.active is None and evening.host.wake_at is None
    assert [hand.sheet.rounds[-1].cards for hand in evening.table.hands] == [0, 0]
    assert [hand.moon_points for hand in evening.table.hands] == [6, 6]
    evening.act(None, SeatPhones(frozenset({1})))
    evening.host.act(None, Tick(), evening.now + STANDINGS)
    assert (evening.table.phase, evening.table.round) == (Phase.DRAFT, 1)


def test_standings_that_an_earlier_release_stored_half_way_round_the_table_show_everyone():
    evening = Evening("123456789")
    for square in range(9):
        evening.turns(0, square)
        evening.turns(1, square)
    stored = {"events": len(evening.events), "phase": "wipe", "seat": 0, "round": 0, "wiped": [0]}
    host = LuckyBoxHost(evening.host.match, stored=msgspec.json.encode(stored))
    assert [hand.sheet.rounds[-1].cards for hand in host.view(None).hands] == [1, 1]


def test_a_seat_with_nothing_possible_settles_by_itself():
    evening = Evening("566778899", squares=[ONES], together=True)
    evening.act(0, ReachForLightning())
    evening.all_mark(4)
    assert evening.hand(0).doing is Doing.NOTHING_FITS and evening.table.waiting_for == (1,)
    evening.turns(1, 5)
    assert evening.events[-1] == Skip(0) and len(evening.table.revealed) == 3


def test_a_number_that_nobody_can_use_passes_by_itself():
    evening = Evening("566778899", squares=[ONES, ONES], together=True)
    for seat in (0, 1):
        evening.act(seat, ReachForLightning())
    evening.all_mark(0)
    assert not evening.host.act(None, Tick(), evening.now + NOTHING_FITS / 2)
    evening.host.act(None, Tick(), evening.now + NOTHING_FITS)
    assert len(evening.table.revealed) == 3


def test_the_rounds_last_marks_can_be_erased_by_each_player_until_the_table_goes_on():
    evening = Evening("123456789", together=True)
    evening.all_mark(*range(8))
    evening.mark(0, 8)
    evening.mark(1, 8)
    assert evening.host.state.round == 1 and evening.table.round == 0
    evening.act(0, Erase())
    assert [hand.score.total for hand in evening.table.hands] == [0, 15]
    evening.turns(0, 8)
    assert [hand.doing for hand in evening.table.hands] == [Doing.SCORING] * 2


def test_a_full_card_stays_open_only_for_the_turn_that_filled_it():
    evening = Evening("123456781", row=Bonus.NINE, together=True)
    evening.all_mark(0, 1)
    for seat in (0, 1):
        evening.mark(seat, 2)
    evening.all_mark(8, 3, 4, 5, 6)
    evening.mark(0, 7)
    assert len(evening.hand(0).open_cards) == 3
    evening.turns(1, 7)
    assert len(evening.hand(0).open_cards) == 2 and evening.hand(0).score.cards == 15


@pytest.mark.parametrize("pace", ["together", "round_by_round"])
def test_drafts_are_simultaneous_and_can_be_changed_until_the_round_starts(pace):
    evening = Evening(**{pace: True})
    offers = [[card.id for card in evening.hand(seat).sheet.offer] for seat in (0, 1)]
    evening.act(1, *map(Pick, offers[1][:3]))
    assert not evening.act(None, GoOn()) and not evening.act(0, Pick(offers[1][0]))
    evening.act(0, *map(Pick, offers[0][:3]))
    evening.act(1, Pick(offers[1][4]))
    evening.act(None, GoOn())
    kept = [Keep(0, tuple(offers[0][:3])), Keep(1, (*offers[1][1:3], offers[1][4]))]
    assert [event for event in evening.events if isinstance(event, Keep)] == kept


def test_everyones_picks_are_stored():
    evening = Evening(players=3, together=True)
    for seat in (0, 2):
        evening.act(seat, Pick(evening.hand(seat).sheet.offer[1].id))
    again = LuckyBoxHost(evening.host.match, stored=msgspec.json.encode(evening.host.snapshot()))
    assert [again.view(seat).hand for seat in range(3)] == [evening.hand(seat) for seat in range(3)]


def test_a_draft_that_the_first_release_stored_round_by_round_keeps_its_picks():
    match = Evening(round_by_round=True).host.match
    first, second = ([card.id for card in sheet.offer] for sheet in match.state.sheets)
    match.play(Keep(0, tuple(first[:3])))
    stored = {"events": 3, "phase": "draft", "seat": 1, "round": 0, "revealed": []}
    stored |= {"turn_start": 0, "picked": second[:2], "wiped": []}
    host = LuckyBoxHost(match, stored=msgspec.json.encode(stored))
    assert host.view(None).waiting_for == (1,) and host.view(1).hand.picked == tuple(second[:2])


def test_the_table_stops_waiting_for_someone_who_leaves():
    evening = Evening("123456789", 3, together=True)
    evening.mark(0, 0)
    evening.mark(2, 0)
    evening.act(1, LeaveTable())
    assert evening.table.may_go_on and evening.hand(0).may_erase


def test_nothing_is_marked_during_a_pause():
    evening = Evening("123456789", together=True)
    evening.act(None, Pause())
    assert not evening.mark(0, 0)


def test_number_by_number_only_the_seat_whose_turn_it_is_can_mark():
    evening = Evening("123456789")
    assert not evening.mark(1, 0) and evening.mark(0, 0)


def test_taking_a_turn_back_leaves_the_next_players_mark_and_their_turn():
    evening = Evening("123456789", 3)
    evening.turns(0, 0)
    evening.mark(1, 0)
    evening.act(None, TakeBack())
    evening.act(0, Erase())
    evening.mark(0, 0, card=1)
    evening.act(None, GoOn())
    assert evening.events[-2:] == [Mark(1, 10, 0), Mark(0, 1, 0)]
    assert evening.table.active == 1 and evening.hand(1).may_erase


def test_a_pass_can_be_taken_back_even_after_a_computers_turn():
    players = [Player("Ola"), Player("Robot", "easy"), Player("Jan")]
    evening = Evening("223344556", players, [ONES])
    evening.act(0, Pass())
    evening.mark(1, 1)
    evening.act(1, GoOn())
    evening.act(None, TakeBack())
    assert evening.hand(0).doing is Doing.LIGHTNING_OR_PASS
    evening.turns(0, 0)
    assert evening.table.active == 2


def test_a_turn_stands_once_a_new_number_is_shown():
    evening = Evening("123456789")
    evening.turns(0, 0)
    evening.turns(1, 0)
    assert evening.table.last_turn is None and not evening.act(None, TakeBack())


def test_a_draft_can_be_taken_back():
    evening = Evening()
    picks = tuple(card.id for card in evening.hand(0).sheet.offer[:3])
    evening.act(0, *map(Pick, picks), GoOn())
    evening.act(None, TakeBack())
    assert evening.table.active == 0 and evening.hand(0).picked == picks


def test_round_by_round_a_turn_is_taken_back_behind_the_cover():
    evening = Evening("123456789", round_by_round=True)
    evening.act(None, GoOn())
    evening.turns(0, *range(9))
    evening.act(None, TakeBack())
    assert (evening.table.phase, evening.table.active) == (Phase.COVER, 0)
    evening.act(None, GoOn())
    assert len(evening.host.view(0).revealed) == 9 and evening.hand(0).may_erase
    evening.act(None, GoOn(), GoOn())
    assert evening.table.active == 1 and evening.table.last_turn is None


def test_only_a_game_played_together_says_so_in_its_record():
    options = [
        msgspec.json.decode(record.encode(table.lucky_box(together=together)))["options"]
        for together in (False, True)
    ]
    assert options == [{"round_by_round": False}, {"round_by_round": False, "together": True}]
