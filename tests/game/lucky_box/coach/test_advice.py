import pytest

from game.core.errors import IllegalMove
from game.lucky_box.coach.advice import Advice, advise
from game.lucky_box.coach.choices import choices
from game.lucky_box.coach.judging import judge
from game.lucky_box.coach.outcomes import MARGIN
from game.lucky_box.coach.reasons import Reason, Why
from game.lucky_box.coach.weighing import Options
from game.lucky_box.events import Mark, Skip
from tests.game.lucky_box.coach.bot_games import decisions, solo_game
from tests.game.lucky_box.coach.sights import last_number, seeing
from tests.game.lucky_box.moments import held

FIRST_SQUARE = Mark(0, 1, 0)


def test_a_choice_among_free_squares_is_not_said_to_save_lightning():
    cards = held([1, 2], rows=("moon", "", "")), held(card_id=2), held(card_id=3)
    assert advise(last_number(*cards, called=1)).why == Why(
        Reason.EARNS_MOON, 1, 0, points=(-2, -6)
    )


def test_the_last_number_is_worked_out_exactly_through_its_chain():
    feeder = held([1, 2], card_id=1, rows=("9", "", ""))
    nearly_full = held(range(8), card_id=2)
    sight = last_number(feeder, nearly_full, held(card_id=3), called=1, lightning=0, moons=2)
    assert advise(sight) == Advice(FIRST_SQUARE, 8 + 3 // 2, Why(Reason.FILLS_CARD, 8, 0))
    assert judge(sight, Mark(0, 3, 0)).cost == 9 - 11 // 2


@pytest.mark.slow
def test_a_hint_is_the_expert_s_move_and_costs_nothing():
    for _, sight, move in decisions(solo_game("expert")):
        advice = advise(sight)
        assert advice.move == move
        assert (advice.why.reason is Reason.ONLY_MOVE) == (len(choices(sight)) == 1)
        assert judge(sight, move).cost == 0.0


@pytest.mark.slow
def test_a_difference_within_the_margin_costs_nothing():
    _, sight, _ = list(decisions(solo_game("expert")))[1]
    costs = {Options(sight).verdict(move).loss: judge(sight, move).cost for move in choices(sight)}
    assert any(0 < loss <= MARGIN for loss in costs) and max(costs) > MARGIN
    assert all(cost == (loss if loss > MARGIN else 0.0) for loss, cost in costs.items())


def test_an_illegal_move_has_no_price():
    with pytest.raises(IllegalMove):
        judge(seeing(held(), called=1), Skip(0))
