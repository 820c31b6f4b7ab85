import subprocess
import sys
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.core.errors import IllegalMove
from game.core.players import LEVELS
from game.lucky_box.coach.bots import Habits, choose, noticed
from game.lucky_box.coach.choices import choices
from game.lucky_box.coach.moons import moon_table
from game.lucky_box.coach.sight import sight_before, sight_of
from game.lucky_box.events import Mark, Numbers, Skip
from game.lucky_box.scoring import moon_points
from tests.game.lucky_box.coach.bot_games import (
    bot_game,
    decisions,
    odd_deck,
    random_game,
    solo_game,
)
from tests.game.lucky_box.coach.sights import done_with, last_number, seeing
from tests.game.lucky_box.moments import held
from tests.game.table import ROOT, lucky_box


def with_other_secrets(match, index, seen):
    """The game so far under another seed, so another draw pile, and other numbers face down."""
    events = list(match.events[:index])
    if match.state_before(index).numbers:
        dealt = max(i for i, event in enumerate(events) if isinstance(event, Numbers))
        rest = [*range(1, 10)] * 2
        for number in seen:
            rest.remove(number)
        events[dealt] = Numbers((*seen, *rest)[:9])
    twin = lucky_box(len(match.players), "another seed")
    for event in events:
        twin.play(event)
    return twin


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_no_choice_depends_on_hidden_numbers_the_draw_pile_or_the_seed(level):
    match = bot_game([level, "easy"], "secrets")
    for index, sight, move in decisions(match):
        twin = with_other_secrets(match, index, sight.numbers)
        assert sight_of(twin, 0) == sight
        assert choose(sight_of(twin, 0), level) == move


def test_round_by_round_hides_the_marks_of_those_who_went_first():
    match = bot_game(["easy", "easy"], "pace", round_by_round=True)
    dealt = next(i for i, event in enumerate(match.events) if isinstance(event, Numbers))
    assert match.state_before(dealt + 9).sheets[1].played > 0
    assert sight_before(match, 0, dealt + 9).opponents == (match.state_before(dealt).sheets[1],)


@pytest.mark.slow
def test_the_levels_are_well_apart():
    easy, medium, expert = (
        fmean(solo_game(level, n).state.scores[0] for n in range(5)) for level in LEVELS
    )
    assert 30 < easy < medium - 6 < expert - 12
    assert expert > 60


@pytest.mark.slow
def test_the_expert_plays_an_odd_deck_far_better_than_easy():
    easy, expert = (
        fmean(bot_game([level], f"odd {n}", deck=odd_deck()).state.scores[0] for n in range(2))
        for level in ("easy", "expert")
    )
    assert expert > easy + 12


def test_every_level_has_a_legal_move_wherever_random_play_leads():
    for _, sight, _ in decisions(random_game(3, odd=True), seat=1):
        assert all(choose(sight, level) in choices(sight) for level in LEVELS)


def test_a_seat_with_nothing_to_do_is_refused():
    with pytest.raises(IllegalMove):
        choose(sight_of(lucky_box(), 0), "expert")


@pytest.mark.parametrize(
    ("theirs", "card"),
    [((3,), 1), ((1,), 2), ((5,), 2), ((2, 9), 1), ((0, 9), 2)],
    ids=["to draw level", "already ahead", "out of reach", "to leave last place", "safe between"],
)
def test_the_expert_takes_a_moon_over_a_star_only_when_it_changes_the_standings(theirs, card):
    moon = held([1, 2], card_id=1, rows=("moon", "", ""))
    star = held([1, 2], card_id=2, rows=("star", "", ""))
    sight = last_number(moon, star, called=1, moons=2, opponents=tuple(map(done_with, theirs)))
    assert choose(sight, "expert") == Mark(0, card, 0)


@pytest.mark.parametrize("theirs", [(), (0,), (3,), (2, 2), (1, 4, 4)])
def test_against_finished_opponents_the_moon_table_is_the_rule_book(theirs):
    table = moon_table(last_number(held(), called=1, opponents=tuple(map(done_with, theirs))))
    assert table[:9].tolist() == [moon_points(moons, [moons, *theirs]) for moons in range(9)]


@pytest.mark.parametrize("theirs", [(0,), (3,), (2, 2), (1, 4, 4)])
def test_playing_to_win_counts_the_lead_over_the_average_opponent(theirs):
    sight = last_number(held(), called=1, opponents=tuple(map(done_with, theirs)))
    for moons, lead in enumerate(moon_table(sight, to_win=True)[:9]):
        own, *others = (moon_points(each, [moons, *theirs]) for each in (moons, *theirs))
        assert lead == pytest.approx(own - fmean(others), abs=1e-5)


def test_an_opponent_s_open_moon_lines_count_against_a_lead():
    def lead_against(bonus):
        rival = seeing(held([0, 1, 3, 4], rows=(bonus,) * 3), round_=3, moons=2).sheet
        return moon_table(replace(seeing(held(), round_=3), opponents=(rival,)))[3]

    assert lead_against("moon") < lead_against("star") - 2


def test_forgetting_lightning_leaves_the_exact_squares_or_a_skip():
    forgetful = Habits(0, forgets_lightning=100, overlooks_a_card=0)
    for marks, left in ((), Mark(0, 1, 4)), ([4], Skip(0)):
        sight = seeing(held(marks), called=5)
        assert noticed(sight, choices(sight), forgetful) == [left]


def test_an_overlooked_card_takes_all_its_squares_out_of_mind():
    sight = seeing(held(card_id=1), held(card_id=2), called=5)
    moves = noticed(sight, choices(sight), Habits(0, forgets_lightning=0, overlooks_a_card=100))
    assert (len(moves), len({move.card for move in moves})) == (9, 1)


def test_sight_and_reasons_load_without_numpy():
    code = "import sys, game.lucky_box.coach.reasons; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
