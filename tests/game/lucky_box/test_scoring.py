import pytest

from game.lucky_box.scoring import Score, final_score, moon_points, running_score, solo_rank
from game.lucky_box.sheet import RoundTally
from tests.game.lucky_box.moments import held, sheet


def scored(*rounds):
    return running_score(sheet(rounds=tuple(RoundTally(*tally) for tally in rounds)))


def test_the_printed_example_scores_as_printed():
    assert scored((1, 0), (0, 0), (2, 0)).cards == 15 + 0 + 20


def test_a_card_is_worth_less_each_round():
    assert [scored(*[(0, 0)] * before, (1, 0)).cards for before in range(4)] == [15, 12, 10, 8]


def test_stars_score_by_the_round():
    assert [scored((0, stars)).stars for stars in range(4)] == [0, 1, 4, 9]
    assert scored((0, 1), (0, 2)).stars == 5


def test_leftover_marks_are_added_up_before_they_are_halved():
    cards = [held(range(marks), card_id=marks) for marks in (1, 3, 5)]
    assert final_score(sheet(*cards, moons=2), [2]) == Score(cards=0, stars=0, leftover=4, moons=0)


@pytest.mark.parametrize(
    ("moons", "points"),
    [
        ([3, 1, 0], [6, 0, -6]),
        ([4, 4, 2, 1, 1], [6, 6, 0, -6, -6]),
        ([2, 2, 2], [0, 0, 0]),
        ([3, 0], [6, 0]),
        ([0, 0], [6, 6]),
    ],
)
def test_moons_reward_the_most_and_cost_the_fewest(moons, points):
    assert [moon_points(own, moons) for own in moons] == points


def test_a_solo_players_moons_score_by_the_table():
    assert [moon_points(moons, [moons]) for moons in range(8)] == [-6, -2, 0, 1, 3, 6, 10, 10]


def test_a_solo_score_earns_one_of_seven_ranks():
    edges = [(-6, 44), (45, 49), (50, 54), (55, 59), (60, 64), (65, 69), (70, 120)]
    assert [tuple(map(solo_rank, edge)) for edge in edges] == [(rank, rank) for rank in range(7)]
