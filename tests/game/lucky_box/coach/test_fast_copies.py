"""The search's rules and the trainer's must both be the game's, and their networks one network."""

import numpy as np
import pytest

from game.lucky_box.coach import layout as at
from game.lucky_box.coach import positions
from game.lucky_box.coach.choices import choices, sheet_after
from game.lucky_box.coach.moons import SOLO_TABLE
from game.lucky_box.coach.network import forecast, load_layers, trained_layers
from game.lucky_box.coach.weighing import set_out
from game.lucky_box.events import BonusMark, Keep
from resources.recipes.evaluator import fast_network, fast_rules
from resources.recipes.evaluator.__main__ import FIRST_WEIGHTS
from resources.recipes.evaluator.roll_outs import roll_out
from resources.recipes.evaluator.self_play import new_game
from resources.recipes.evaluator.training import train
from tests.game.lucky_box.coach.bot_games import decisions, random_game, solo_game
from tests.game.lucky_box.coach.sights import seeing
from tests.game.lucky_box.moments import held

GAMES = {
    "random": lambda: random_game(),
    "odd deck": lambda: random_game(odd=True),
    "another odd deck": lambda: random_game(number=1, odd=True),
    "expert": lambda: solo_game("expert"),
    "medium": lambda: solo_game("medium"),
}


@pytest.fixture(params=GAMES)
def match(request):
    return GAMES[request.param]()


def wastes_a_question_mark(sight, move):
    if not isinstance(move, BonusMark) or move.bonus != "?":
        return False
    return str(sight.sheet.held(move.card).card.squares[move.square]) in sight.sheet.waiting


def test_both_copies_reach_the_positions_that_the_rules_do(match):
    for _, sight, played in decisions(match):
        if isinstance(played, Keep):
            continue
        moves = [move for move in choices(sight) if not wastes_a_question_mark(sight, move)]
        search, rows = set_out(sight, [sight.sheet, *(sheet_after(sight, m) for m in moves)])
        expected, called = sorted(rows[1:].tolist()), (sight.called or 1) - 1

        if sight.sheet.waiting:
            searched, _ = positions.after_bonus(rows[:1], search.cards)
        else:
            searched, _ = positions.after_number(rows[:1], search.cards, np.array([called]))
        assert sorted(searched.tolist()) == expected

        codes = np.zeros(fast_rules.SKIP + 1, np.int64)
        trained = rows[[0] * fast_rules.list_moves(rows[0], search.cards, called, codes)]
        for row, code in zip(trained, codes, strict=False):
            fast_rules.play(row, search.cards, called, code)
        assert sorted(trained.tolist()) == expected


def test_the_trainer_starts_and_drafts_as_the_rules_do(match):
    row = np.zeros(at.ROW, np.int64)
    fast_rules.begin(row)
    for _, sight, move in decisions(match):
        if isinstance(move, Keep):
            _, (before, after) = set_out(sight, [sight.sheet, sheet_after(sight, move)])
            assert sight.round or before.tolist() == row.tolist()
            for place, card in enumerate(sight.sheet.offer, len(sight.sheet.cards)):
                if card.id in move.cards:
                    fast_rules.keep(before, place)
            assert before.tolist() == after.tolist()


@pytest.mark.slow
def test_both_networks_agree_and_end_at_the_real_score(match):
    work = fast_network.new_work()
    for _, sight, move in decisions(match):
        search, rows = set_out(sight, [sight.sheet, sheet_after(sight, move)])
        batch = np.transpose(forecast(rows, search.cards, SOLO_TABLE))
        one = fast_network.foresee(rows[1], search.cards, SOLO_TABLE, trained_layers(), work)
        assert one == pytest.approx(batch[1], abs=1e-3)
    assert one == (match.state.scores[0], match.state.sheets[0].moons)


def test_the_gradient_is_the_slope_of_the_network():
    _, sight, _ = list(decisions(solo_game("expert")))[20]
    search, [row] = set_out(sight, [sight.sheet])
    (weights, net), (slopes, slope) = fast_network.new_layers(), fast_network.new_layers()
    weights[:] = np.concatenate([layer.ravel() for layer in trained_layers()])
    work = fast_network.new_work()
    before, _ = fast_network.foresee(row, search.cards, SOLO_TABLE, net, work)
    fast_network.add_gradient((at.POINTS_A_UNIT, 0.0), net, work, slope)
    weights += slopes * 0.01 / (slopes @ slopes)
    after, _ = fast_network.foresee(row, search.cards, SOLO_TABLE, net, work)
    assert after - before == pytest.approx(0.01, rel=0.1)


@pytest.mark.slow
def test_training_runs_and_leaves_the_empty_feature_at_zero():
    [progress] = train(games=1, seed=1, batch=1)
    assert all(np.isfinite(layer).all() for layer in progress.net)
    for net in progress.net, trained_layers():
        assert np.abs(net.card[0]).max() < 1e-6 > np.abs(net.sheet[0]).max()


@pytest.mark.slow
def test_a_wider_network_starts_out_as_the_one_that_it_goes_on_from():
    [progress] = train(games=1, seed=1, batch=1, first_rate=0, resumed=load_layers(FIRST_WEIGHTS))
    start, cards = new_game().positions[0], at.card_table([])
    score, _ = fast_network.foresee(start, cards, SOLO_TABLE, progress.net, fast_network.new_work())
    assert score == pytest.approx(69.205, abs=0.01)


def test_looking_ahead_leaves_out_only_dear_marks_that_finish_no_line():
    sight = seeing(held([3, 4]), called=1)
    search, rows = set_out(sight, [sight.sheet])
    after, _ = positions.after_number(rows, search.cards, np.array([0]), likely=True)
    marked = after[:, at.MARKS] - rows[0, at.MARKS]
    assert marked.tolist() == [1 << square for square in (0, 1, 5, 8)]


def test_a_roll_out_of_the_last_move_is_the_final_score():
    match = solo_game("expert")
    *_, (_, sight, move) = decisions(match)
    assert roll_out(sight, [move], games=2, seed=1).tolist() == [[match.state.scores[0]]] * 2
