from game.lucky_box.cards import Bonus
from game.lucky_box.chain import Link, link
from game.lucky_box.events import BonusMark, Mark
from game.lucky_box.sheet import Spot
from tests.game.lucky_box.moments import held, sheet

CORNER = Spot(1, 0)


def before_the_corner(row, column, **tokens):
    return sheet(held((1, 2, 3, 6), rows=(row, "", ""), columns=(column, "", "")), **tokens)


def corner_link(row, column, **tokens):
    before = before_the_corner(row, column, **tokens)
    return link(before, Mark(0, *CORNER), before.mark(2, CORNER))


def test_a_link_names_the_square_and_what_it_earned():
    assert corner_link("5", "moon") == Link(CORNER, 1, (Bonus.FIVE, Bonus.MOON), lost=())


def test_a_blank_spot_earns_nothing():
    assert corner_link("", "").earned == ()


def test_a_bonus_with_no_square_is_earned_and_lost():
    assert corner_link("2", "?") == Link(CORNER, 1, (Bonus.TWO, Bonus.ANY), lost=(Bonus.TWO,))


def test_only_stars_past_the_third_are_lost():
    assert [len(corner_link("star", "star", stars=n).lost) for n in range(4)] == [0, 0, 1, 2]


def test_a_used_bonus_is_not_lost_but_the_one_that_it_crowds_out_is():
    before = sheet(held(), waiting=(Bonus.FIVE, Bonus.ANY))
    after = before.use_bonus(Bonus.ANY, Spot(1, 4))
    assert link(before, BonusMark(0, Bonus.ANY, 1, 4), after).lost == (Bonus.FIVE,)


def test_the_mark_that_ends_the_round_loses_no_stars_to_the_wiping():
    before = before_the_corner("star", "", stars=1)
    assert link(before, Mark(0, *CORNER), before.mark(1, CORNER).wiped()).lost == ()
