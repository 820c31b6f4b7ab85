import pytest
from msgspec.structs import replace

from game.lucky_box.coach.guide import Rule
from game.lucky_box.coach.habits import Habit
from game.lucky_box.coach.judging import judge
from game.lucky_box.coach.reasons import Reason, Why
from game.lucky_box.coach.review import review
from game.lucky_box.events import Keep, Mark, Skip
from tests.game.lucky_box.coach import truth
from tests.game.lucky_box.coach.bot_games import bot_game, plain_move
from tests.game.lucky_box.coach.sights import last_number, seeing
from tests.game.lucky_box.moments import held


@pytest.mark.slow
def test_all_that_is_said_of_a_mistake_is_true():
    told = truth.check(40)
    assert told[Reason.BEST_ODDS] <= 4 and len(told) >= 15


def test_a_moon_is_told_with_what_it_scores():
    cards = held([1, 2], rows=("moon", "", "")), held(card_id=2)
    found = judge(last_number(*cards, called=1, moons=4), Mark(0, 2, 0))
    assert found.why == Why(Reason.EARNS_MOON, 5, 4, points=(6, 3))


def test_no_habit_is_blamed_if_a_move_without_it_is_as_good():
    starry, moony = (
        held([1, 2], rows=(b, "", ""), card_id=n) for n, b in [(1, "star"), (2, "moon")]
    )
    sight = last_number(starry, moony, held(card_id=3), called=1, stars=1, moons=4, lightning=0)
    found = judge(sight, Mark(0, 3, 0))
    assert (found.cost, found.habit) == (3, Habit.NONE)


def test_where_both_fill_a_card_the_reason_is_what_sets_them_apart():
    starry, plain = held(range(1, 9), rows=("star", "", "")), held(range(1, 9), card_id=2)
    found = judge(last_number(starry, plain, called=1, stars=2, lightning=0), Mark(0, 2, 0))
    assert found.why == Why(Reason.EARNS_STAR, 9, 4, both_fill=True)
    assert (found.cost, found.habit) == (5, Habit.STARS)


@pytest.mark.parametrize(
    ("cards", "more", "move", "habit"),
    [
        ([held(range(1, 9))], {"called": 2}, Skip(0), Habit.HOARDING),
        ([held(range(1, 9)), held(card_id=2)], {}, Mark(0, 2, 0), Habit.SPREADING),
        ([held([1, 2], rows=("moon", "", "")), held(card_id=2)], {}, Mark(0, 2, 0), Habit.MOONS),
        (
            [held([1, 2], rows=("?", "", "")), held(card_id=2)],
            {"moons": 6},
            Mark(0, 2, 0),
            Habit.BONUSES,
        ),
    ],
)
def test_a_loss_is_put_down_to_its_habit(cards, more, move, habit):
    found = judge(last_number(*cards, **{"called": 1, **more}), move)
    assert found.cost and found.habit is habit


def test_lightning_spent_for_nothing_is_overspending():
    found = judge(seeing(held(), called=1), Mark(0, 1, 4))
    assert (found.why, found.habit) == (Why(Reason.SAVES_LIGHTNING, 4, 0), Habit.OVERSPENDING)


@pytest.mark.slow
def test_a_player_who_never_spends_lightning_is_told_that_first():
    def thrifty(sight, rules):
        return plain_move(replace(sight, sheet=replace(sight.sheet, lightning=0)), rules)

    found = review(bot_game([set(Rule)], "thrifty", thrifty), 0)
    assert found.habits[0][0] is Habit.HOARDING
    for one in found.decisions:
        assert (one.judgement.habit is Habit.DRAFT) == isinstance(one.judgement.played.move, Keep)
