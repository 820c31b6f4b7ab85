import pytest

from game.core.errors import IllegalMove
from game.lucky_box.cards import Bonus
from game.lucky_box.coach.advice import Advice, advise, cost_of
from game.lucky_box.coach.choices import choices
from game.lucky_box.coach.reasons import Reason, reason_for
from game.lucky_box.coach.weighing import MARGIN, weigh
from game.lucky_box.events import BonusMark, Keep, Mark, Skip
from tests.game.lucky_box.coach.bot_games import decisions, solo_game
from tests.game.lucky_box.coach.sights import last_number, seeing
from tests.game.lucky_box.moments import held

FIRST_SQUARE = Mark(0, 1, 0)


def closing(bonus, **tokens):
    return seeing(held([1, 2], rows=(bonus, "", "")), called=1, **tokens)


@pytest.mark.parametrize(
    ("sight", "reason"),
    [
        (seeing(held(range(1, 9)), held(card_id=2), called=1), Reason.FILLS_CARD),
        (closing("5"), Reason.STARTS_CHAIN),
        (closing("?"), Reason.STARTS_CHAIN),
        (closing("star"), Reason.EARNS_STAR),
        (closing("moon"), Reason.EARNS_MOON),
        (closing("bolts"), Reason.EARNS_LIGHTNING),
        (seeing(held([1]), called=1), Reason.NEARS_LINE),
        (seeing(held([4]), held(card_id=2), called=1), Reason.NEARS_CARD),
        (seeing(held(), called=2, past=(1, 1)), Reason.HARD_NUMBER),
        (seeing(held(), called=1), Reason.SAVES_LIGHTNING),
        (seeing(held(), called=1, lightning=0), Reason.ONLY_MOVE),
        (seeing(held(), called=2), Reason.BEST_ODDS),
    ],
)
def test_each_reason(sight, reason):
    assert reason_for(sight, FIRST_SQUARE) is reason


@pytest.mark.parametrize(
    ("sight", "untrue"),
    [
        (closing("2"), Reason.STARTS_CHAIN),
        (closing("star", stars=3), Reason.EARNS_STAR),
        (seeing(held(), held([4], card_id=2), called=1), Reason.NEARS_CARD),
        (seeing(held(rows=("", "1", "")), called=2, past=(1, 1)), Reason.HARD_NUMBER),
    ],
)
def test_no_reason_is_given_that_does_not_hold(sight, untrue):
    assert reason_for(sight, FIRST_SQUARE) is not untrue


def test_a_skip_saves_lightning_and_a_bonus_mark_does_not():
    assert reason_for(seeing(held([0]), called=1), Skip(0)) is Reason.SAVES_LIGHTNING
    sight = seeing(held(), past=(9,), waiting=(Bonus.ANY,))
    assert reason_for(sight, BonusMark(0, Bonus.ANY, 1, 0)) is Reason.BEST_ODDS


def test_the_last_number_is_worked_out_exactly_through_its_chain():
    feeder = held([1, 2], card_id=1, rows=("9", "", ""))
    nearly_full = held(range(8), card_id=2)
    sight = last_number(feeder, nearly_full, held(card_id=3), called=1, lightning=0, moons=2)
    assert advise(sight) == Advice(FIRST_SQUARE, Reason.STARTS_CHAIN, expected=8 + 3 // 2)
    assert cost_of(sight, Mark(0, 3, 0)) == 9 - 11 // 2


def test_a_hint_is_the_expert_s_move_and_costs_nothing():
    for _, sight, move in decisions(solo_game("expert")):
        advice = advise(sight)
        assert advice.move == move
        assert (advice.reason is Reason.CARDS_FIT) == isinstance(move, Keep)
        assert cost_of(sight, move) == 0.0


def test_a_difference_within_the_margin_costs_nothing():
    _, sight, _ = list(decisions(solo_game("expert")))[1]
    costs = {weigh(sight, move).loss: cost_of(sight, move) for move in choices(sight)}
    assert any(0 < loss <= MARGIN for loss in costs) and max(costs) > MARGIN
    assert all(cost == (loss if loss > MARGIN else 0.0) for loss, cost in costs.items())


def test_an_illegal_move_has_no_price():
    with pytest.raises(IllegalMove):
        cost_of(seeing(held(), called=1), Skip(0))
