from statistics import fmean

import pytest

from tests.game.lucky_box.coach.bot_games import bot_game
from tests.game.lucky_box.coach.plain_player import RULES, plain_move


def mean_score(rules, games):
    return fmean(bot_game([rules], f"guide {n}", plain_move).state.scores[0] for n in range(games))


@pytest.mark.slow
def test_the_guides_rules_alone_average_55_or_more():
    assert mean_score(RULES, 100) >= 55 > 40 > mean_score((), 20)
