import pytest

from game.lucky_box.cards import Bonus
from game.lucky_box.faults import Fault
from game.lucky_box.sheet import RoundTally, Spot, lightning_cost
from tests.game.lucky_box.moments import held, sheet
from tests.game.table import refused

CORNER = Spot(1, 0)
# Marks that leave the first square as the last of its row and of its column.
AROUND_CORNER = (1, 2, 3, 6)


def corner_marked(row, column, *others, **tokens):
    card = held(AROUND_CORNER, rows=(row, "", ""), columns=(column, "", ""))
    return sheet(card, *others, **tokens).mark(1, CORNER)


def test_lightning_takes_the_shorter_way_round():
    assert [lightning_cost(9, wanted) for wanted in range(1, 10)] == [1, 2, 3, 4, 4, 3, 2, 1, 0]
    assert lightning_cost(1, 8) == 2


def test_a_player_sees_the_price_of_each_square_that_they_can_afford():
    prices = sheet(held(marks=[1]), lightning=2).prices(1)
    assert prices == {Spot(1, 0): 0, Spot(1, 2): 2, Spot(1, 7): 2, Spot(1, 8): 1}


def test_a_matching_square_must_be_marked_unless_lightning_buys_another():
    with refused(Fault.MUST_MARK):
        sheet(held()).skip(5)
    assert sheet(held()).mark(5, CORNER).lightning == 0


def test_lightning_is_never_forced():
    after = sheet(held(marks=[4])).skip(5)
    assert (after.played, after.lightning) == (1, 4)


def test_lightning_from_a_mark_cannot_pay_for_that_mark():
    with refused(Fault.TOO_LITTLE_LIGHTNING):
        sheet(held((1, 2), rows=("bolts", "", "")), lightning=0).mark(2, CORNER)


def test_a_square_takes_its_row_and_column_bonuses_together():
    assert corner_marked("bolt", "bolts").lightning == 7
    after = corner_marked("moon", "star")
    assert (after.moons, after.stars, after.waiting) == (1, 1, ())


def test_a_diagonal_earns_nothing():
    before = sheet(held((4, 8), rows=("moon",) * 3, columns=("moon",) * 3))
    assert before.mark(1, CORNER).moons == 0


def test_a_fourth_star_does_nothing():
    assert corner_marked("star", "star", stars=2).stars == 3


@pytest.mark.parametrize("order", [("5", "?"), ("?", "5")])
def test_waiting_bonuses_are_taken_in_any_order_and_on_any_own_card(order):
    after = corner_marked("5", "?", held(card_id=2))
    for bonus in order:
        after = after.use_bonus(Bonus(bonus), {"5": Spot(1, 4), "?": Spot(2, 8)}[bonus])
    assert (after.waiting, after.played, after.lightning) == ((), 1, 4)
    assert after.held(2).marks == {8}


def test_a_bonus_mark_can_earn_the_next_bonus():
    after = corner_marked("5", "", held((3, 5), card_id=2, rows=("", "9", "")))
    assert after.use_bonus(Bonus.FIVE, Spot(2, 4)).waiting == (Bonus.NINE,)


def test_a_bonus_cannot_be_saved_for_later():
    waiting = corner_marked("5", "")
    with refused(Fault.BONUS_WAITING):
        waiting.skip(1)
    with refused(Fault.BONUS_WAITING):
        waiting.mark(9, Spot(1, 8))


def test_lightning_does_not_move_a_bonus():
    with refused(Fault.BONUS_DOES_NOT_FIT):
        corner_marked("5", "").use_bonus(Bonus.FIVE, Spot(1, 5))


def test_a_bonus_that_no_square_fits_is_lost():
    assert corner_marked("2", "9").waiting == (Bonus.NINE,)


def test_a_waiting_bonus_is_lost_when_another_takes_its_last_square():
    assert corner_marked("5", "?").use_bonus(Bonus.ANY, Spot(1, 4)).waiting == ()
    assert corner_marked("5", "5").use_bonus(Bonus.FIVE, Spot(1, 4)).waiting == ()


def test_two_equal_bonuses_mark_two_squares():
    after = corner_marked("5", "5", held(card_id=2)).use_bonus(Bonus.FIVE, Spot(1, 4))
    assert after.waiting == (Bonus.FIVE,)


def test_a_player_whose_cards_are_complete_can_only_skip():
    done = sheet(held(range(1, 9), rows=("?", "", ""))).mark(1, CORNER)
    assert (done.waiting, done.prices(5), done.skip(5).played) == ((), {}, 2)


def test_a_round_wipes_complete_cards_and_stars_and_leaves_the_rest():
    unfinished = held((0, 1), card_id=2)
    after = sheet(held(range(9)), unfinished, stars=2, moons=3, lightning=1, played=9).wiped()
    assert after == sheet(unfinished, moons=3, lightning=1, rounds=(RoundTally(cards=1, stars=2),))
